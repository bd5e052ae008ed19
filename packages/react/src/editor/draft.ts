import { byRevision } from '../player/by-revision';
import { callHost } from '../player/call-host';
import type { Command } from '../player/commands';
import type { Feature } from '../player/feature';
import { REDO_ICON, UNDO_ICON } from '../player/icons';
import type { CleanUp } from '../player/listen';
import { stableStringify } from '../player/values';
import { aFunction, isText, must } from '../player/prop-checks';
import { createSlice } from '../player/slice';
import { isInPlay } from '../player/state';
import { readGrid, textOf } from './grid';
import {
  displacedDraftOf,
  forgetDisplaced,
  isSameDraft,
  STORED_DRAFT,
  storedDraftOf,
  storeDraft,
} from './stored-draft';
import type { Draft, Editor, EditorState, EditorTypes } from './types';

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
const OTHER_DRAFT = 'otherDraft';

const history = /* @__PURE__ */ createSlice<History>({ past: [], future: [] });

function firstDraftOf({ props }: EditorState): Draft {
  return { grid: readGrid(props.defaultValue ?? FIRST_ROOM), title: '', author: '', solution: '' };
}

/** A host's `value` has the last word on the board. */
export const draftOf = /* @__PURE__ */ byRevision((state: EditorState): Draft => {
  const { value } = state.props;
  const draft = history.of(state).present ?? firstDraftOf(state);
  return value === undefined || value === textOf(draft.grid)
    ? draft
    : { ...draft, grid: readGrid(value) };
});

type Step = History & { readonly present: Draft };

function show(editor: Editor, next: Step): void {
  const [before, text] = [editor.getState(), textOf(next.present.grid)];
  editor.set(history, next);
  if (text !== textOf(draftOf(before).grid)) callHost(editor, before.props.onChange, text);
}

function showAndStore(editor: Editor, next: Step): void {
  storeDraft(editor, next.present);
  show(editor, next);
}

/** Changes the draft as one undo step, or as more of the typing in `field`. */
export function edit(editor: Editor, change: Partial<Draft>, field?: string): void {
  const state = editor.getState();
  const [before, last] = [draftOf(state), history.of(state)];
  const present = { ...before, ...change };
  if (!isInPlay(state) || isSameDraft(present, before)) return;
  const past =
    field && field === last.field ? last.past : [...last.past, before].slice(-MAX_UNDO_STEPS);
  showAndStore(editor, { past, present, future: [], field });
}

/** Notes a win. It is no undo step. */
export function keepSolution(editor: Editor, solution: string): void {
  const state = editor.getState();
  showAndStore(editor, { ...history.of(state), present: { ...draftOf(state), solution } });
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
      showAndStore(editor, { ...next, present: next.present ?? now });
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

/** Takes up the stored draft. Any board that it replaces becomes an undo step, unless it is another owner's. */
function followStore(editor: Editor): void {
  /** The last owner's board, which a host that controls `value` may still be giving. */
  let leftBoard: string | undefined;
  editor.subscribe(({ resolved }, before) => {
    const { scope } = before.resolved;
    if (scope && scope !== resolved.scope) leftBoard = textOf(draftOf(before).grid);
  });

  function takeUp(): void {
    const state = editor.getState();
    const [stored, { present }, { value }] = [storedDraftOf(state), history.of(state), state.props];
    const isLeftOver = !present && value !== undefined && textOf(draftOf(state).grid) === leftBoard;
    const hasOwnBoard = present || (value !== undefined && !isLeftOver);
    if (stored && hasOwnBoard) {
      if (!isSameDraft(stored, present)) edit(editor, stored);
    } else if (stored || isLeftOver) {
      show(editor, { past: [], present: stored ?? firstDraftOf(state), future: [] });
    }
  }
  editor.whenever(
    (state) => isInPlay(state) && [state.remembered[STORED_DRAFT]],
    () => editor.batch(takeUp),
  );
}

/** If the offer is turned down, the draft is still the oldest undo step. */
function offerDisplaced(editor: Editor, draft: Draft): CleanUp {
  function open(): void {
    edit(editor, draft);
    forgetDisplaced(editor);
  }
  function onClose(): void {
    const now = history.of(editor.getState());
    editor.set(history, { ...now, past: [draft, ...now.past] });
    forgetDisplaced(editor);
  }
  const offer = { name: OTHER_DRAFT, message: 'editor.openOtherDraft', run: open };
  editor.notify({ id: OTHER_DRAFT, message: 'editor.otherDraft', offer, onClose });
  return () => editor.dismiss(OTHER_DRAFT);
}

/** The draft, its undo history, and its place among what the player remembers. */
export const drafts: Feature<EditorTypes> = {
  name: 'drafts',
  props: { value: checkBoard, defaultValue: checkBoard, onChange: aFunction },
  attach(editor) {
    followStore(editor);
    editor.whenever(
      (state) => isInPlay(state) && stableStringify(displacedDraftOf(state)),
      () => offerDisplaced(editor, displacedDraftOf(editor.getState()) as Draft),
    );
  },
  commands: historyCommands,
};
