import type { Power } from '@gamelets/core/internal/games/star-war/assault/state';
import { cached, fillDisc } from '../../../boards/canvas/bitmaps';
import { createStamp, type Stamp, type StarWarScene } from '../brushes';
import { POWER_COLORS, paintGlow } from '../glows';

/** Each power has a sign, so that colour alone never tells them apart. */
const SIGNS: Readonly<Record<Power, string>> = {
  spread: 'M0 11V-12M-3 11-11-7M3 11 11-7',
  pierce: 'M-9-2 0-11 9-2M-9 10 0 1 9 10',
  shield: 'M0-12 10-8V0q0 8-10 12Q-10 8-10 0v-8z',
};

export function createDropStamps(scene: StarWarScene): (power: Power) => Stamp {
  return cached((power) =>
    createStamp(scene, 84, 84, (pen) => {
      paintGlow(pen, scene, POWER_COLORS[power], 42);
      fillDisc(pen, scene.colors[POWER_COLORS[power]], 0, 0, 23);
      fillDisc(pen, scene.colors.sky, 0, 0, 19);
      pen.strokeStyle = scene.colors.star;
      pen.lineWidth = 3.5;
      pen.stroke(new Path2D(SIGNS[power]));
    }),
  );
}
