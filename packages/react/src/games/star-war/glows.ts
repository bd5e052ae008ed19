import type { Power } from '@gamelets/core/internal/games/star-war/assault/state';
import { cached, type Pen } from '../../boards/canvas/bitmaps';
import { createStamp, type Color, type Stamp, type StarWarScene } from './brushes';

export const POWER_COLORS: Readonly<Record<Power, Color>> = {
  spread: 'saucer',
  pierce: 'fighter',
  shield: 'shield',
};

/** Light that fades out from the origin. The classic look has none. */
export function paintGlow(pen: Pen, scene: StarWarScene, color: Color, radius: number): void {
  if (scene.isClassic) return;
  const light = (pen.fillStyle = pen.createRadialGradient(0, 0, 0, 0, 0, radius));
  const tint = (percent: number): string =>
    `color-mix(in srgb, ${scene.colors[color]} ${percent}%, transparent)`;
  light.addColorStop(0, tint(90));
  light.addColorStop(0.45, tint(35));
  light.addColorStop(1, tint(0));
  pen.fillRect(-radius, -radius, 2 * radius, 2 * radius);
}

/** A ring of each colour, to be zoomed. */
export function createRings(scene: StarWarScene, radius: number): (color: Color) => Stamp {
  return cached((color) =>
    createStamp(scene, 2 * radius + 8, 2 * radius + 8, (pen) => {
      pen.strokeStyle = scene.colors[color];
      pen.lineWidth = 5;
      pen.arc(0, 0, radius, 0, 2 * Math.PI);
      pen.stroke();
    }),
  );
}

/** A rectangle in the field's units, on whole pixels, in the colour that was set last. */
export function fillBox(
  { context, scale }: StarWarScene,
  left: number,
  top: number,
  width: number,
  height: number,
): void {
  context.fillRect(
    Math.round(left * scale),
    Math.round(top * scale),
    Math.ceil(width * scale),
    Math.ceil(height * scale),
  );
}
