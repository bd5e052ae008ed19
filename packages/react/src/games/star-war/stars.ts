import { FIELD_HEIGHT, FIELD_WIDTH } from '#core/games/star-war/field';
import { roll, seedDice } from '#core/random';

const STAR_COUNT = 200;
const DEPTH_PER_MS = 0.01;
/** A star that flies straight at the viewer would otherwise fill the screen. */
const NEAREST_DEPTH = 20;

/** Its place from the field's centre and its radius, each times its depth. */
interface Star {
  readonly across: number;
  readonly down: number;
  readonly radius: number;
  depth: number;
}

type DrawStar = (x: number, y: number, radius: number) => void;

/** Stars that fly toward the viewer. The function returned moves them on and draws each. */
export function createStars(draw: DrawStar): (elapsedMs: number) => void {
  // Seeded, so that the sky doesn't flicker while the window is resized.
  const dice = seedDice('');
  function createStar(): Star {
    const depth = 100 + roll(dice, 100);
    return {
      across: (roll(dice, FIELD_WIDTH) - FIELD_WIDTH / 2) * depth,
      down: (roll(dice, FIELD_HEIGHT) - FIELD_HEIGHT / 2) * depth,
      radius: 50 + roll(dice, 150),
      depth,
    };
  }
  const stars = Array.from({ length: STAR_COUNT }, createStar);

  return (elapsedMs) =>
    stars.forEach((star, index) => {
      const depth = (star.depth -= elapsedMs * DEPTH_PER_MS);
      const x = FIELD_WIDTH / 2 + star.across / depth;
      const y = FIELD_HEIGHT / 2 + star.down / depth;
      if (depth < NEAREST_DEPTH || x < 0 || x > FIELD_WIDTH || y < 0 || y > FIELD_HEIGHT) {
        stars[index] = createStar();
      } else {
        draw(x, y, star.radius / depth);
      }
    });
}
