import type { GameSolver } from '@gamelets/react/frame';
import { DIRECTIONS, rules, type Action, type State } from './twenty48-rules';

const MOVES_AHEAD = 4;
const SLIDES = DIRECTIONS.map((direction): Action => ({ type: 'slide', direction }));
/** A path that winds from the top left to the bottom left, where the largest tile belongs. */
const RANKS = [0, 1, 2, 3, 7, 6, 5, 4, 8, 9, 10, 11, 15, 14, 13, 12];

function worthOf({ tiles }: State): number {
  return tiles.reduce((sum, { value, cell }) => sum + value * 2 ** RANKS[cell], 0);
}

/** The best slide, and the worth of the best position that it leads to. */
function search(state: State, depth: number): { worth: number; slide?: Action } {
  if (state.outcome === 'lost') return { worth: -depth };
  if (state.outcome === 'won')
    return { worth: Number.MAX_SAFE_INTEGER / (MOVES_AHEAD + 1 - depth) };
  if (depth === 0) return { worth: worthOf(state) };
  return SLIDES.flatMap((slide) => {
    const next = rules.reduce(state, slide);
    return next === state ? [] : { slide, worth: search(next, depth - 1).worth };
  }).reduce((best, each) => (each.worth > best.worth ? each : best));
}

/** A solver may answer with the next move alone. This one knows the tiles to come, from the seed. */
export const solver: GameSolver<State, Action> = {
  solve(state) {
    const { slide } = search(state, MOVES_AHEAD);
    return slide ? [slide] : 'gave-up';
  },
};
