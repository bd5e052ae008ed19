import type { SokobanAuthoredLevel } from '@gamelets/core/sokoban';
import { draftOf } from '../draft';
import { textOf } from '../grid';
import type { EditorState } from '../types';
import { verdictOf } from '../verdict';

/** The draft as it is handed on, with the best solution known. */
export function authoredOf(state: EditorState): SokobanAuthoredLevel {
  const [{ grid, title, author }, verdict] = [draftOf(state), verdictOf(state)];
  return {
    board: textOf(grid),
    title,
    author,
    solution: verdict.status === 'solvable' ? verdict.solution : '',
  };
}
