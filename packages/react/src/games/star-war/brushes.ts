import type { Scene } from '../../frame/canvas/renderer';
import type { Shape } from './shapes';

export const COLORS = [
  'sky',
  'glow',
  'star',
  'line',
  'bullet',
  'ship',
  'drone',
  'fighter',
  'commander',
  'saucer',
  'bomb',
  'shield',
] as const;

/** Also the name under which a shape is painted, and replaced by a host's picture. */
export type Color = (typeof COLORS)[number];
export type StarWarScene = Scene<Color, Color>;

/** Draws one thing about a place on the field. */
export type Stamp = (x: number, y: number) => void;

/** Paints once, about the origin, so that each frame only copies whole pixels. */
export function createStamp(
  { context, scale }: StarWarScene,
  width: number,
  height: number,
  paint: (pen: OffscreenCanvasRenderingContext2D) => void,
  alpha?: boolean,
): Stamp {
  const left = Math.ceil((width * scale) / 2);
  const top = Math.ceil((height * scale) / 2);
  const sheet = new OffscreenCanvas(2 * left, 2 * top);
  const pen = sheet.getContext('2d', { alpha }) as OffscreenCanvasRenderingContext2D;
  pen.setTransform(scale, 0, 0, scale, left, top);
  paint(pen);
  const bitmap = sheet.transferToImageBitmap();
  return (x, y) =>
    context.drawImage(bitmap, Math.ceil(x * scale) - left, Math.ceil(y * scale) - top);
}

/** The host's picture, or else the shape: one side in the light, and its mirror image in shade. */
export function createShapeStamp(
  scene: StarWarScene,
  name: Color,
  [width, height, hull, panels, lights]: Shape,
): Stamp {
  const { colors, images } = scene;
  const image = images[name];
  return createStamp(scene, width, height, (pen) => {
    if (image) return pen.drawImage(image, -width / 2, -height / 2, width, height);
    const fill = (color: string, path?: string): void => {
      pen.fillStyle = color;
      pen.fill(new Path2D(path));
    };
    for (const shade of ['#0000', '#0003']) {
      fill(colors[name], hull);
      fill(shade, hull);
      fill('#013b', panels);
      fill(colors.bullet, lights);
      pen.scale(-1, 1);
    }
  });
}

/** A disc, or with a trail a capsule. One too small to look round is a square, which is quicker. */
export function fillDisc(
  { context, scale }: StarWarScene,
  x: number,
  y: number,
  radius: number,
  trail = 0,
): void {
  const left = (x - radius) * scale;
  const top = (y - radius) * scale;
  const width = 2 * radius * scale;
  if (width < 2.5) return context.fillRect(left, top, width, width);
  context.beginPath();
  context.roundRect(left, top, width, width + trail * scale, width);
  context.fill();
}
