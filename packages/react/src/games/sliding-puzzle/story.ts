import type { SlidingPuzzleState as State } from '@gamelets/core/sliding-puzzle';
import { placeOf } from '../../boards/geometry';
import type { GameStep } from '../../features/share';
import { stretchesOf } from '../../features/share/row';

/** How far the tiles are from home, in rows and columns. */
function distanceOf(state: State): number {
  return state.tiles.reduce((sum, tile, cell) => {
    if (tile === 0) return sum;
    const [[x, y], [homeX, homeY]] = [placeOf(state, cell), placeOf(state, tile - 1)];
    return sum + Math.abs(x - homeX) + Math.abs(y - homeY);
  }, 0);
}

/** A square for each stretch of moves: the tiles came quickly nearer home, dawdled, or went further. */
export function tellStory(steps: Iterable<GameStep<State>>): string {
  const gains = Array.from(steps, ({ before, after }) => distanceOf(before) - distanceOf(after));
  const squares = stretchesOf(gains).map((stretch) => {
    const gain = stretch.reduce((sum, each) => sum + each);
    return gain * 2 >= stretch.length ? '🟩' : gain >= 0 ? '🟨' : '🟥';
  });
  return `🧩${squares.join('')}`;
}
