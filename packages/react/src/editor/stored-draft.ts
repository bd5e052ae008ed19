// The draft among what the player remembers, and so in the host's store.
import { isRecord } from '@gamelets/core/internal/checks';
import { isText } from '../player/prop-checks';
import { stableStringify } from '../player/values';
import { fromLines, linesOf, MAX_SIDE } from './grid';
import type { Draft, Editor, EditorState } from './types';

/** Stored data depends on this name, and on the layout of `toStored`, for good. */
export const STORED_DRAFT = 'draft';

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

export function isSameDraft(a: Draft | undefined, b: Draft | undefined): boolean {
  return stableStringify(a) === stableStringify(b);
}

export function storedDraftOf({ remembered }: EditorState): Draft | undefined {
  return fromStored(remembered[STORED_DRAFT]);
}

/** A draft that the store held when another was written, by an editor that had not read it. */
export function displacedDraftOf({ remembered }: EditorState): Draft | undefined {
  return fromStored(Object(remembered[STORED_DRAFT]).displaced);
}

export function storeDraft(editor: Editor, draft: Draft): void {
  const known = storedDraftOf(editor.getState());
  if (isSameDraft(draft, known)) return;
  editor.remember(STORED_DRAFT, (stored) => {
    const held = fromStored(stored);
    const isUnread = held && !isSameDraft(held, known) && !isSameDraft(held, draft);
    const displaced: unknown = isUnread ? toStored(held) : Object(stored).displaced;
    return { ...toStored(draft), ...(!!displaced && { displaced }) };
  });
}

export function forgetDisplaced(editor: Editor): void {
  editor.remember(STORED_DRAFT, (stored) => ({ ...Object(stored), displaced: undefined }));
}
