import type { StarWarState } from '@gamelets/core/star-war';
import { paintBitmap, type Pen } from '../../boards/canvas/bitmaps';
import type { Scene } from '../../boards/canvas/renderer';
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
  'boss',
  'bomb',
  'shield',
] as const;

/** Also the name under which a shape is painted, and replaced by a host's picture. */
export type Color = (typeof COLORS)[number];
export type StarWarScene = Scene<Color, Color, StarWarState>;

/** Draws one thing about a place on the field. */
export type Stamp = (x: number, y: number, opacity?: number, zoom?: number) => void;

/** On whole pixels, which is the quickest way to copy. */
export function stampOf({ context, scale }: StarWarScene, bitmap: ImageBitmap): Stamp {
  const { width, height } = bitmap;
  return (x, y, opacity = 1, zoom = 1) => {
    const left = Math.round(x * scale - (width * zoom) / 2);
    const top = Math.round(y * scale - (height * zoom) / 2);
    if (opacity < 1) context.globalAlpha = Math.max(0, opacity);
    context.drawImage(bitmap, left, top, width * zoom, height * zoom);
    if (opacity < 1) context.globalAlpha = 1;
  };
}

export function createStamp(
  scene: StarWarScene,
  width: number,
  height: number,
  paint: (pen: Pen) => void,
): Stamp {
  return stampOf(scene, paintBitmap(scene.scale, width, height, paint));
}

/** The host's picture, or else the shape: one side in the light, and its mirror image in shade. */
export function paintShape(
  pen: Pen,
  { colors, images }: StarWarScene,
  name: Color,
  [width, height, hull, panels, lights]: Shape,
): void {
  const image = images[name];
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
}

export function createShapeStamp(scene: StarWarScene, name: Color, shape: Shape): Stamp {
  return createStamp(scene, shape[0], shape[1], (pen) => paintShape(pen, scene, name, shape));
}
