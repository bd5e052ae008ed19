import { checkLevel } from '@gamelets/core/internal/games/sokoban/check-level';
import { createSolutionChecker } from '@gamelets/core/internal/games/sokoban/formats/solution-checker';
import { readLevel } from '@gamelets/core/internal/games/sokoban/level';
import type { SokobanLevelProblem } from '@gamelets/core/sokoban';
import { byRevision } from '../player/by-revision';
import { callHost } from '../player/call-host';
import type { Feature } from '../player/feature';
import { together, type CleanUp } from '../player/listen';
import { withModule } from '../player/on-demand';
import { aFunction } from '../player/prop-checks';
import { createSlice } from '../player/slice';
import { isInPlay } from '../player/state';
import { stableStringify } from '../player/values';
import { draftOf, keepSolution } from './draft';
import { shownGrid, stroke } from './drawing-state';
import { textOf } from './grid';
import type { Editor, EditorState, EditorTypes, SokobanVerdict } from './types';
import { describeVerdict } from './words';

const FIRST_SEARCH_MS = 3000;
const LONGER_BY = 5;
/** Starting a worker takes half a frame, so the edit is painted first. */
const SEARCH_AFTER_MS = 100;
/** An edit is announced at once, and its verdict after it has been heard. */
const ANNOUNCE_AFTER_MS = 800;

/** The last search: of which board, for how long, and what it found once it is over. */
interface Search {
  readonly board: string;
  readonly limitMs: number;
  readonly found?: SokobanVerdict;
}

const lastSearch = /* @__PURE__ */ createSlice<Search | undefined>(undefined);

const boardOf = /* @__PURE__ */ byRevision((state: EditorState) => textOf(shownGrid(state)));

let lastChecked: { board: string; problems: SokobanLevelProblem[] } | undefined;

/** A stroke changes the state several times for each square that it paints. */
function problemsOf(state: EditorState): SokobanLevelProblem[] {
  const board = boardOf(state);
  if (lastChecked?.board !== board) lastChecked = { board, problems: checkLevel(board) };
  return lastChecked.problems;
}

/** A search of any other board says nothing of this one. */
function searchOf(state: EditorState): Search {
  const [board, last] = [boardOf(state), lastSearch.of(state)];
  return last?.board === board ? last : { board, limitMs: FIRST_SEARCH_MS };
}

export const verdictOf = /* @__PURE__ */ byRevision((state: EditorState): SokobanVerdict => {
  const problems = problemsOf(state);
  if (problems.length > 0) return { status: 'invalid', problems };
  const { board, found = { status: 'checking' } } = searchOf(state);
  const { solution } = draftOf(state);
  const known = solution && createSolutionChecker(readLevel(board))(solution);
  const isShorter = known && (found.status !== 'solvable' || known.length < found.solution.length);
  return isShorter ? { status: 'solvable', solution: known, optimal: false } : found;
});

/** The author's own win counts, if it is the shortest so far. */
export function offerSolution(editor: Editor, solution: string): void {
  const verdict = verdictOf(editor.getState());
  if (verdict.status !== 'solvable' || solution.length <= verdict.solution.length)
    keepSolution(editor, solution);
}

function search(editor: Editor, board: string, limitMs: number): CleanUp {
  return withModule(
    editor,
    () => import('./solve'),
    ({ solveBoard }) => {
      const stop = new AbortController();
      function take(found: SokobanVerdict): void {
        if (stop.signal.aborted) return;
        // A long search needn't be made again after an undo or a reload.
        if (found.status === 'solvable' && limitMs > FIRST_SEARCH_MS)
          offerSolution(editor, found.solution);
        editor.set(lastSearch, { board, limitMs, found });
      }
      function fail(error: unknown): void {
        if (!stop.signal.aborted) editor.report(error);
        take({ status: 'unknown' });
      }
      const timer = setTimeout(
        () => solveBoard(board, limitMs, stop.signal).then(take, fail),
        SEARCH_AFTER_MS,
      );
      return together(
        () => clearTimeout(timer),
        () => stop.abort(),
      );
    },
  );
}

const isAtRest = (state: EditorState): boolean => isInPlay(state) && !stroke.of(state);

/** Checks the board as it changes, and searches it whenever it is left alone. */
export const verdicts: Feature<EditorTypes> = {
  name: 'verdicts',
  props: { onVerdict: aFunction },
  attach(editor) {
    editor.whenever(
      (state) => {
        const { board, limitMs, found } = searchOf(state);
        return (
          isAtRest(state) && !found && problemsOf(state).length === 0 && ([board, limitMs] as const)
        );
      },
      ([board, limitMs]) => search(editor, board, limitMs),
    );
    editor.whenever(
      (state) => isAtRest(state) && stableStringify([boardOf(state), verdictOf(state)]),
      () => {
        const state = editor.getState();
        const verdict = verdictOf(state);
        callHost(editor, state.props.onVerdict, verdict);
        if (verdict.status === 'checking' || !state.element?.matches(':focus-within'))
          return undefined;
        const timer = setTimeout(
          editor.announce,
          ANNOUNCE_AFTER_MS,
          describeVerdict(verdict, state.t),
        );
        return () => clearTimeout(timer);
      },
    );
  },
  commands(state) {
    const { board, limitMs } = searchOf(state);
    return [
      verdictOf(state).status === 'unknown' && {
        name: 'searchLonger',
        label: state.t('editor.searchLonger'),
        run: (editor) => editor.set(lastSearch, { board, limitMs: limitMs * LONGER_BY }),
      },
    ];
  },
};
