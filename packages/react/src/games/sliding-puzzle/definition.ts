import {
  slidingPuzzle,
  type SlidingPuzzleAction as Action,
  type SlidingPuzzleEvent as Event,
  type SlidingPuzzleOptions as Options,
  type SlidingPuzzleState as State,
  type SlidingPuzzleSummary as Summary,
} from '@gamelets/core/sliding-puzzle';
import type { Definition } from '../../frame/definition';
import type { Frame } from '../../frame/frame';
import { PUZZLE_KEYS } from '../../frame/puzzle/keys';
import { fourWays } from '../../input/controls';
import type { TypesOf } from '../../player/game-types';
import { SLIDING_PUZZLE_MESSAGES } from './messages';
import { slides } from './moves';
import { describeGap, describeSlide } from './words';

export type SlidingPuzzleTypes = TypesOf<Options, State, Action, Summary, Event>;
export type SlidingPuzzleFrame = Frame<SlidingPuzzleTypes>;

export const SLIDING_PUZZLE: Definition<SlidingPuzzleTypes> = {
  game: slidingPuzzle,
  messages: SLIDING_PUZZLE_MESSAGES,
  messagePrefix: 'sliding-puzzle.',
  wonMessage: 'solved',
  controls: fourWays((direction) => ({
    press: { type: 'move', direction } as const,
    // Slides past the end of the line have no effect, and are dropped.
    pressFar: ({ tiles }: State) => slides(direction, tiles.length),
    repeat: true,
  })),
  commandKeys: {
    ...PUZZLE_KEYS,
    quit: ['Escape'],
    peek: ['v'],
    small: ['l'],
    medium: ['m'],
    large: ['h'],
  },
  aspectRatio: ({ columns, rows }) => columns / rows,
  stats: ({ moves }, t) => [{ label: t('moves'), value: moves }],
  // A line of tiles is told as one.
  announce: (event, state, t, step) =>
    event === step[0]
      ? describeSlide(
          step.map(({ tile }) => tile),
          state,
          t,
        )
      : undefined,
  announcePosition: describeGap,
  voice: 'glass',
  cueOf: ({ isHome }) => (isHome ? 'score' : 'push'),
};
