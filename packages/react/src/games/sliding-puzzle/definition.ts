import { slidingPuzzle, type SlidingPuzzleState } from '@gamelets/core/sliding-puzzle';
import type { DefinitionOf } from '../../frame/definition';
import { fourWays } from '../../input/controls';
import { animation } from './animation';
import { Board } from './Board';
import { SLIDING_PUZZLE_MESSAGES } from './messages';
import { slides } from './moves';
import { numbers } from './numbers';
import { peek } from './peek';
import { picture } from './picture-choice';
import { rivalMap } from './rival';
import { sizes } from './sizes';
import type { SlidingPuzzleTypes } from './types';
import { describeBoard, describeGap, describeSlide } from './words';

export const SLIDING_PUZZLE: DefinitionOf<SlidingPuzzleTypes> = {
  game: slidingPuzzle,
  messages: SLIDING_PUZZLE_MESSAGES,
  controls: /* @__PURE__ */ fourWays((direction) => ({
    press: { type: 'move', direction } as const,
    // Slides past the end of the line have no effect, and are dropped.
    pressFar: ({ tiles }: SlidingPuzzleState) => slides(direction, tiles.length),
    repeat: true,
  })),
  commandKeys: { quit: ['Escape'] },
  Board,
  fillsStage: true,
  aspectRatio: ({ columns, rows }) => columns / rows,
  hasStartScreen: (options) => Object.keys(options).length === 0,
  features: [sizes, picture, numbers, peek, animation, rivalMap],
  panel: async () => (await import('./Settings')).Settings,
  stats: ({ moves }) => [{ label: 'moves', value: moves }],
  showsTime: true,
  solver: async () => (await import('./solver')).createSolver(),
  rating: {
    starLimits: [1.5, 3],
    findPar: async (setup, signal) => {
      const start = slidingPuzzle.init(slidingPuzzle.setup(setup));
      // On a larger board, the fewest moves can't be proved in time.
      const hasPar = start.rows === start.columns && [3, 4].includes(start.rows);
      return hasPar ? (await import('./solver')).findPar(start, signal) : undefined;
    },
  },
  takesAnyChallenge: true,
  story: async (steps) => (await import('./story')).tellStory(steps),
  describe: describeBoard,
  // A line of tiles is told as one.
  announce: (event, state, t, step) =>
    event === step[0] ? describeSlide(step, state, t) : undefined,
  announcePosition: describeGap,
  voice: 'glass',
  cues: ({ isHome }) => (isHome ? 'score' : 'push'),
};
