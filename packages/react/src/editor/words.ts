import { placeOf } from '../boards/geometry';
import { problemText } from '../games/sokoban/problem-text';
import type { Translate } from '../player/translate';
import { deadSquaresOf } from './dead-squares';
import { shownGrid } from './drawing-state';
import type { EditorState, SokobanVerdict } from './types';

const SQUARE_NAMES: Readonly<Record<string, string>> = {
  '#': 'wall',
  ' ': 'floor',
  '.': 'goal',
  $: 'box',
  '*': 'boxOnGoal',
  '@': 'player',
  '+': 'playerOnGoal',
  '?': 'unknownSquare',
};

export function describeSquare(state: EditorState, cell: number): string {
  const grid = shownGrid(state);
  const [column, row] = placeOf(grid, cell);
  const square = state.t(`editor.${SQUARE_NAMES[grid.symbols[cell]]}`);
  const message = deadSquaresOf(state).includes(cell) ? 'editor.deadSquare' : 'editor.square';
  return state.t(message, { row: row + 1, column: column + 1, square });
}

/** Of several problems alike, the first is told. The board marks them all. */
export function describeVerdict(verdict: SokobanVerdict, t: Translate): string {
  if (verdict.status === 'invalid') {
    return verdict.problems
      .filter(({ reason }, index, all) => reason !== all[index - 1]?.reason)
      .map((problem) => problemText(problem, t))
      .join(' ');
  }
  if (verdict.status !== 'solvable') return t(`editor.${verdict.status}`);
  const moves = verdict.solution.length;
  if (moves === 0) return t('editor.alreadySolved');
  return t(verdict.optimal ? 'editor.optimal' : 'editor.solvable', { moves });
}
