import { isRecord, refuseOption } from '@gamelets/core/internal/checks';

/** A point of a picture, from 0 to 1 across and down. */
export interface ImagePosition {
  readonly x: number;
  readonly y: number;
}

interface Extent {
  readonly width: number;
  readonly height: number;
}

export const CENTRE: ImagePosition = { x: 0.5, y: 0.5 };

export function checkImagePosition(name: string, position: unknown): void {
  if (!isRecord(position)) refuseOption(name, 'an object with x and y', position);
  for (const axis of ['x', 'y']) {
    const share = position[axis];
    const isShare = typeof share === 'number' && share >= 0 && share <= 1;
    if (!isShare) refuseOption(`${name}.${axis}`, 'a number from 0 to 1', share);
  }
}

/** The `viewBox` of the most of a picture that has the board's shape, as centred on `kept` as can be. */
export function cropOf(picture: Extent, board: Extent, kept: ImagePosition): string {
  const scale = Math.min(picture.width / board.width, picture.height / board.height);
  const [width, height] = [board.width * scale, board.height * scale];
  const startOf = (share: number, whole: number, part: number): number =>
    Math.max(0, Math.min(share * whole - part / 2, whole - part));
  const left = startOf(kept.x, picture.width, width);
  return `${left} ${startOf(kept.y, picture.height, height)} ${width} ${height}`;
}
