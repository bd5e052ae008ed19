// The games behind posters. Each one's code is fetched when a visitor comes near it.
import { SLIDING_PUZZLE_POSTER } from './games/sliding-puzzle/poster';
import { SNAKE_POSTER } from './games/snake/poster';
import { SOKOBAN_POSTER } from './games/sokoban/poster';
import { STAR_WAR_POSTER } from './games/star-war/poster';
import { behindPoster } from './poster/behind-poster';

/** `<SlidingPuzzle>`, behind a poster with Play. Its ref is null until then. */
export const SlidingPuzzle = /* @__PURE__ */ behindPoster(
  SLIDING_PUZZLE_POSTER,
  async () => (await import('./games/sliding-puzzle/SlidingPuzzle')).SlidingPuzzle,
);

/** `<Snake>`, behind a poster with Play. Its ref is null until then. */
export const Snake = /* @__PURE__ */ behindPoster(
  SNAKE_POSTER,
  async () => (await import('./games/snake/Snake')).Snake,
);

/** `<Sokoban>`, behind a poster with Play. Its ref is null until then. */
export const Sokoban = /* @__PURE__ */ behindPoster(
  SOKOBAN_POSTER,
  async () => (await import('./games/sokoban/Sokoban')).Sokoban,
);

/** `<StarWar>`, behind a poster with Play. Its ref is null until then. */
export const StarWar = /* @__PURE__ */ behindPoster(
  STAR_WAR_POSTER,
  async () => (await import('./games/star-war/StarWar')).StarWar,
);
