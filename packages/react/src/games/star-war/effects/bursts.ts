import { FIELD_HEIGHT } from '@gamelets/core/internal/games/star-war/field';
import { paintLabel } from '../../../boards/effects/label';
import { SPARK_TURN, easeOut, fadeOut, type Effect } from '../../../boards/effects/timeline';
import { cached, fillDisc } from '../../../boards/canvas/bitmaps';
import { createStamp, stampOf, type Color, type StarWarScene } from '../brushes';
import { createRings, fillBox, paintGlow } from '../glows';

/** The effects that events are answered with. A `size` is a radius, in the field's units. */
export interface Bursts {
  flash(x: number, y: number, size: number): Effect;
  ring(color: Color, x: number, y: number, size: number): Effect;
  debris(color: Color, x: number, y: number, size: number, count: number): Effect;
  points(points: number, x: number, y: number): Effect;
  /** The stars stretch, as the ship leaps to the next level. */
  readonly warp: Effect;
}

const BRUSH_RADIUS = 60;
const STREAKS = 56;
/** Figures are at least this high, in CSS pixels. */
const MIN_LABEL_PX = 14;

/** Under reduced motion each stays where it is, and only fades. */
export function createBursts(scene: StarWarScene, width: number): Bursts {
  const { context, colors, scale, isStill } = scene;
  const growth = (age: number): number => (isStill ? 0.6 : easeOut(age));
  const ringOf = createRings(scene, BRUSH_RADIUS);
  const stampFlash = createStamp(scene, 2 * BRUSH_RADIUS, 2 * BRUSH_RADIUS, (pen) => {
    paintGlow(pen, scene, 'bullet', BRUSH_RADIUS);
    fillDisc(pen, colors.star, 0, 0, 0.35 * BRUSH_RADIUS);
  });
  const labelHeight = Math.max(26, (MIN_LABEL_PX * devicePixelRatio) / scale);
  const labelOf = cached((points: number) => {
    const [height, color] = points < 10 ? [1, colors.star] : [1.4, colors.bullet];
    return stampOf(scene, paintLabel(scene, `+${points}`, height * labelHeight, color, colors.sky));
  });

  return {
    flash: (x, y, size) => (age) => stampFlash(x, y, 1 - age, size / BRUSH_RADIUS),
    ring: (color, x, y, size) => (age) =>
      ringOf(color)(x, y, 1 - age, ((0.3 + 0.7 * growth(age)) * size) / BRUSH_RADIUS),
    debris: (color, x, y, size, count) => (age) => {
      if (isStill) context.globalAlpha = 1 - age;
      const shrinking = isStill ? 0.7 : 1 - age;
      for (let shard = 0; shard < count; shard++) {
        // The far, small half are sparks.
        if (shard === 0) context.fillStyle = colors[color];
        if (shard === count >> 1) context.fillStyle = colors.bullet;
        const angle = x + shard * SPARK_TURN;
        const flown = size * growth(age) * (0.3 + (0.7 * shard) / count);
        const side = 1.5 * Math.sqrt(size) * shrinking * (1.1 - (0.7 * shard) / count);
        const left = x + Math.cos(angle) * flown - side / 2;
        fillBox(scene, left, y + Math.sin(angle) * flown - side / 2, side, side);
      }
      context.globalAlpha = 1;
    },
    points: (points, x, y) => (age) =>
      labelOf(points)(x, y - labelHeight * (0.4 + growth(age)), fadeOut(age)),
    warp(age) {
      const surge = Math.sin(Math.PI * Math.sqrt(age));
      context.strokeStyle = colors.star;
      context.lineWidth = Math.max(1, 2 * scale);
      context.globalAlpha = 0.7 * surge;
      context.beginPath();
      for (let streak = 0; streak < STREAKS; streak++) {
        const across = Math.cos(streak * SPARK_TURN) * scale;
        const down = Math.sin(streak * SPARK_TURN) * scale;
        const near = (70 + (380 * streak) / STREAKS) * (isStill ? 1.5 : 1 + 3 * age ** 2);
        const far = near * (isStill ? 1.2 : 1 + 0.7 * surge);
        const x = (width / 2) * scale;
        const y = (FIELD_HEIGHT / 2) * scale;
        context.moveTo(x + across * near, y + down * near);
        context.lineTo(x + across * far, y + down * far);
      }
      context.stroke();
      context.globalAlpha = 1;
    },
  };
}
