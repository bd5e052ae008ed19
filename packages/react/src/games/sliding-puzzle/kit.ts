import type { Direction } from '@gamelets/core';
import type {
  SlidingPuzzleAction as Action,
  SlidingPuzzleOptions as Options,
  SlidingPuzzleState as State,
  SlidingPuzzleSummary as Summary,
} from '@gamelets/core/sliding-puzzle';
import { FOUR_WAYS } from '../../input/intents';
import type { Kit } from '../../shell/kit';
import { PUZZLE_KEYS } from '../../shell/puzzle/kit';
import type { Host } from '../../shell/useHost';
import { SLIDING_PUZZLE_MESSAGES } from './messages';
import { gapOf, slides } from './moves';

type Messages = typeof SLIDING_PUZZLE_MESSAGES;

export type SlidingPuzzleHost = Host<Options, State, Action, Summary, Messages>;

export function describeBoard(
  { rows, columns, tiles }: State,
  t: SlidingPuzzleHost['t'],
): string[] {
  return Array.from({ length: rows }, (_, row) => {
    const cells = tiles
      .slice(row * columns, (row + 1) * columns)
      .map((tile) => tile || t('sliding-puzzle.gap'));
    return t('boardRow', { row: row + 1, cells: cells.join(t('listSeparator')) });
  });
}

export const SLIDING_PUZZLE_KIT: Kit<Options, State, Action, Summary, Messages> = {
  messages: SLIDING_PUZZLE_MESSAGES,
  keys: {
    ...PUZZLE_KEYS,
    quit: ['Escape'],
    peek: ['v'],
    small: ['l'],
    medium: ['m'],
    large: ['h'],
  },
  steering: FOUR_WAYS,
  // Slides past the end of the line have no effect, and are dropped.
  toActions: (direction, isDown, { tiles }, isFar) =>
    slides(direction as Direction, isDown ? (isFar ? tiles.length : 1) : 0),
  shape: ({ columns, rows }) => [columns, rows],
  stats: (summary, t) => [[t('moves'), summary.moves]],
  narrate(before, after, t) {
    const moved = after.tiles.filter((tile, cell) => tile && tile !== before.tiles[cell]);
    const [column, row] = gapOf(after);
    const tiles = moved.join(t('listSeparator'));
    return {
      text: t('sliding-puzzle.moved', { tiles, row: row + 1, column: column + 1 }),
      cue: 'push',
    };
  },
  loadAutoPlay: () => import('./SlidingPuzzleAutoPlay'),
};
