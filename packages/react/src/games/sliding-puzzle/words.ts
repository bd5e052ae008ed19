import type {
  SlidingPuzzleEvent,
  SlidingPuzzleState as State,
} from '@gamelets/core/sliding-puzzle';
import type { Translate } from '../../player/translate';
import { gapOf } from './moves';

export function describeBoard({ rows, columns, tiles }: State, t: Translate): string[] {
  return Array.from({ length: rows }, (_, row) => {
    const cells = tiles
      .slice(row * columns, (row + 1) * columns)
      .map((tile) => tile || t('sliding-puzzle.gap'));
    return t('boardRow', { row: row + 1, cells: cells.join(t('listSeparator')) });
  });
}

function gapSlots(state: State): { row: number; column: number } {
  const [column, row] = gapOf(state);
  return { row: row + 1, column: column + 1 };
}

export function describeSlide(
  step: readonly SlidingPuzzleEvent[],
  state: State,
  t: Translate,
): string {
  const tiles = step.map(({ tile }) => tile);
  return t('sliding-puzzle.moved', { tiles: tiles.join(t('listSeparator')), ...gapSlots(state) });
}

export function describeGap(state: State, t: Translate): string {
  return t('sliding-puzzle.gapAt', gapSlots(state));
}
