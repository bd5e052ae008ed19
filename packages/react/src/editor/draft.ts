import { isRecord } from '@gamelets/core/internal/checks';
import { byRevision } from '../player/by-revision';
import type { Command } from '../player/commands';
import type { Feature } from '../player/feature';
import { REDO_ICON, UNDO_ICON } from '../player/icons';
import { aFunction, isText, must } from '../player/prop-checks';
import { createSlice } from '../player/slice';
import { isInPlay } from '../player/state';
import { stableStringify } from '../player/values';
import { fromLines, linesOf, MAX_SIDE, readGrid, textOf, type Grid } from './grid';
import type { Editor, EditorState, EditorTypes } from './types';

export interface Draft {
  readonly grid: Grid;
  readonly title: string;
  readonly author: string;
  /** The shortest win known, as LURD. It is passed over while it doesn't win the grid. */
  readonly solution: string;
}

interface History {
  readonly past: readonly Draft[];
  readonly present?: Draft;
  readonly future: readonly Draft[];
  /** The field that was last typed in. Its letters make one undo step. */
  readonly field?: string;
}

const FIRST_ROOM = [
  '########',
  '#      #',
  '# @ $  #',
  '#    # #',
  '#    . #',
  '#      #',
  '########',
].join('\n');
const MAX_UNDO_STEPS = 1000;
export const MAX_CREDIT_LENGTH = 1000;
/** Stored data depends on this name, and on the layout of `toStored`, for good. */
const STORED_DRAFT = 'draft';

const history = /* @__PURE__ */ createSlice<History>({ past: [], future: [] });

export function newDraft(grid: Grid): Draft {
  return { grid, title: '', author: '', solution: '' };
}

/** A host's `value` has the last word on the board. */
export const draftOf = /* @__PURE__ */ byRevision((state: EditorState): Draft => {
  const { value, defaultValue = FIRST_ROOM } = state.props;
  const draft = history.of(state).present ?? newDraft(readGrid(defaultValue));
  return value === undefined || value === textOf(draft.grid)
    ? draft
    : { ...draft, grid: readGrid(value) };
});

function toStored({ grid, ...texts }: Draft): object {
  return { rows: linesOf(grid), ...texts };
}

function fromStored(stored: unknown): Draft | undefined {
  if (!isRecord(stored)) return undefined;
  const { rows, title, author, solution } = stored;
  const isRow = (row: unknown): boolean =>
    typeof row === 'string' && row.length <= MAX_SIDE && /^[ #.$*@+?]*$/.test(row);
  const isGrid = Array.isArray(rows) && rows.length <= MAX_SIDE && rows.every(isRow);
  if (!isGrid || ![title, author, solution].every(isText)) return undefined;
  return { grid: fromLines(rows), title, author, solution } as Draft;
}

function show(editor: Editor, next: History & { readonly present: Draft }): void {
  const before = editor.getState();
  const [text, stored] = [textOf(next.present.grid), toStored(next.present)];
  editor.set(history, next);
  if (stableStringify(stored) !== stableStringify(before.remembered[STORED_DRAFT]))
    editor.remember(STORED_DRAFT, () => stored);
  if (text !== textOf(draftOf(before).grid)) before.props.onChange?.(text);
}

/** Changes the draft as one undo step, or as more of the typing in `field`. */
export function edit(editor: Editor, change: Partial<Draft>, field?: string): void {
  const state = editor.getState();
  const [before, last] = [draftOf(state), history.of(state)];
  const present = { ...before, ...change };
  if (!isInPlay(state) || stableStringify(present) === stableStringify(before)) return;
  const past =
    field && field === last.field ? last.past : [...last.past, before].slice(-MAX_UNDO_STEPS);
  show(editor, { past, present, future: [], field });
}

/** Notes a win. It is no undo step. */
export function keepSolution(editor: Editor, solution: string): void {
  const state = editor.getState();
  show(editor, { ...history.of(state), present: { ...draftOf(state), solution } });
}

function historyCommands(state: EditorState): Command<EditorTypes>[] {
  const { past, future } = history.of(state);
  const now = draftOf(state);
  const step = (name: string, icon: string, next: History, said: string): Command<EditorTypes> => ({
    name,
    icon,
    isEnabled: !!next.present,
    repeats: true,
    run(editor) {
      show(editor, { ...next, present: next.present ?? now });
      editor.announce(state.t(said));
    },
  });
  return [
    step(
      'undo',
      UNDO_ICON,
      { past: past.slice(0, -1), present: past.at(-1), future: [now, ...future] },
      'editor.undone',
    ),
    step(
      'redo',
      REDO_ICON,
      { past: [...past, now], present: future[0], future: future.slice(1) },
      'editor.redone',
    ),
  ];
}

function checkBoard(name: string, text: unknown): void {
  must("a board's text", isText)(name, text);
  readGrid(text as string);
}

/** The draft, its undo history, and its place among what the player remembers. */
export const drafts: Feature<EditorTypes> = {
  name: 'drafts',
  props: { value: checkBoard, defaultValue: checkBoard, onChange: aFunction },
  attach(editor) {
    // Another tab's draft comes as an undo step, so that this one's isn't lost.
    editor.whenever(
      (state) => isInPlay(state) && state.remembered[STORED_DRAFT],
      () =>
        editor.batch(() => {
          const state = editor.getState();
          const [stored, { present }] = [
            fromStored(state.remembered[STORED_DRAFT]),
            history.of(state),
          ];
          if (!stored || stableStringify(stored) === stableStringify(present)) return;
          if (present) edit(editor, stored);
          else show(editor, { past: [], present: stored, future: [] });
        }),
    );
  },
  commands: historyCommands,
};
