import {
  FIELD_HEIGHT,
  FIELD_WIDTH,
  SAFETY_LINE_Y,
} from '@gamelets/core/internal/games/star-war/field';
import { roll, seedDice } from '@gamelets/core/internal/random';
import { createStamp, fillDisc, type StarWarScene } from './brushes';

const STAR_COUNT = 200;
const DEPTH_PER_MS = 0.01;
/** A star that flies straight at the viewer would otherwise fill the screen. */
const NEAREST_DEPTH = 20;
const DASH_LENGTH = 6;
const LINE_WIDTH = 5;
const CENTRE_X = FIELD_WIDTH / 2;
const CENTRE_Y = FIELD_HEIGHT / 2;

/** Its place from the field's centre and its radius are seen divided by its depth. */
type Star = readonly [across: number, down: number, radius: number, depth: number];

/** The backdrop, the safety line and the stars, which fly on by the time that each call is given. */
export function createSky(scene: StarWarScene): (elapsedMs: number) => void {
  const { context, colors } = scene;
  const stampBackdrop = createStamp(
    scene,
    FIELD_WIDTH,
    FIELD_HEIGHT,
    (pen) => {
      const glow = (pen.fillStyle = pen.createRadialGradient(0, 1500, 900, 0, 1500, 1800));
      glow.addColorStop(0, colors.glow);
      glow.addColorStop(1, colors.sky);
      pen.fillRect(-FIELD_WIDTH, -FIELD_WIDTH, 2 * FIELD_WIDTH, 2 * FIELD_WIDTH);
      pen.fillStyle = colors.line;
      for (let x = -CENTRE_X; x < CENTRE_X; x += 2 * DASH_LENGTH) {
        pen.fillRect(x, SAFETY_LINE_Y - CENTRE_Y - LINE_WIDTH / 2, DASH_LENGTH, LINE_WIDTH);
      }
    },
    false,
  );

  // Seeded, so that the sky doesn't flicker while the window is resized.
  const dice = seedDice('');
  let flown = 0;
  function createStar(): Star {
    const depth = 100 + roll(dice, 100);
    const across = (roll(dice, FIELD_WIDTH) - CENTRE_X) * depth;
    const down = (roll(dice, FIELD_HEIGHT) - CENTRE_Y) * depth;
    return [across, down, 50 + roll(dice, 150), flown + depth];
  }
  const stars = Array.from({ length: STAR_COUNT }, createStar);

  return (elapsedMs) => {
    flown += elapsedMs * DEPTH_PER_MS;
    stampBackdrop(CENTRE_X, CENTRE_Y);
    context.fillStyle = colors.star;
    stars.forEach(([across, down, radius, startDepth], index) => {
      const depth = startDepth - flown;
      const x = across / depth;
      const y = down / depth;
      if (depth > NEAREST_DEPTH && Math.abs(x) <= CENTRE_X && Math.abs(y) <= CENTRE_Y) {
        fillDisc(scene, CENTRE_X + x, CENTRE_Y + y, radius / depth);
      } else {
        stars[index] = createStar();
      }
    });
  };
}
