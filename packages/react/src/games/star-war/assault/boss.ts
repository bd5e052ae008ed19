import {
  BOSS_HEIGHT,
  BOSS_WIDTH,
  WARNING_TICKS,
} from '@gamelets/core/internal/games/star-war/assault/field';
import type { Boss } from '@gamelets/core/internal/games/star-war/assault/state';
import { cached, fillDisc } from '../../../boards/canvas/bitmaps';
import { createStamp, paintShape, type StarWarScene } from '../brushes';
import { createRings, paintGlow } from '../glows';
import type { Shape } from '../shapes';

const HULL: Shape = [
  BOSS_WIDTH,
  BOSS_HEIGHT,
  'M0-38l14-12 7 16 25-4 14-12 4 17 18-8 8 27-4 38-12 26-3-32-13-6-8 26-10-22-16 8-8 18H0',
  'M0-24a24 24 0 010 48M30-24l30-2 16 6 2 22-24-2-22 8zM0 30h12l-4 14H0',
  'M36-16l18-2 2 6-20 6zM64-16h6l2 12h-7zM76 24l5-6-4 18z',
];

/** Its eye reddens once it is angry, and its gun glows through each warning. */
export function createBoss(scene: StarWarScene): (boss: Boss) => void {
  const { colors } = scene;
  const stampOf = cached((isAngry: boolean) =>
    createStamp(scene, BOSS_WIDTH + 60, BOSS_HEIGHT + 60, (pen) => {
      const mood = isAngry ? 'bomb' : 'fighter';
      pen.save();
      pen.scale(1.5, 1);
      paintGlow(pen, scene, isAngry ? 'bomb' : 'boss', 80);
      pen.restore();
      paintShape(pen, scene, 'boss', HULL);
      paintGlow(pen, scene, mood, 30);
      fillDisc(pen, colors[mood], 0, 0, 15);
      pen.scale(0.35, 1);
      fillDisc(pen, colors.sky, 0, 0, 12);
    }),
  );
  const stampCharge = createStamp(scene, 110, 110, (pen) => {
    paintGlow(pen, scene, 'bomb', 55);
    fillDisc(pen, colors.bomb, 0, 0, 16);
    fillDisc(pen, colors.star, 0, 0, 10);
  });
  const stampRing = createRings(scene, 40)('bomb');

  return ({ x, y, health, maxHealth, ticks }) => {
    stampOf(2 * health < maxHealth)(x, y);
    if (ticks < -WARNING_TICKS || ticks >= 0) return;
    const wait = scene.isStill ? 0 : -ticks / WARNING_TICKS;
    stampCharge(x, y + BOSS_HEIGHT / 2, 1, 1 - 0.6 * wait);
    stampRing(x, y + BOSS_HEIGHT / 2, 1 - 0.6 * wait, 0.7 + 1.3 * wait);
  };
}
