import type { SokobanCollectionLevel } from '@gamelets/core/sokoban';
import { draftOf, edit, MAX_CREDIT_LENGTH } from './draft';
import { MAX_SIDE, readGrid, type Grid } from './grid';
import type { Editor } from './types';

const NOTICE = 'opened';

/** Puts a level in the draft's place, as one undo step. One that is too large changes nothing. */
export function openLevel(
  editor: Editor,
  level: Pick<SokobanCollectionLevel, 'board'> & Partial<SokobanCollectionLevel>,
  name = '',
): void {
  const { board, title = '', author = draftOf(editor.getState()).author, solutions = [] } = level;
  let grid: Grid;
  editor.setPanel();
  try {
    grid = readGrid(board);
  } catch (error) {
    editor.notify({
      id: NOTICE,
      message: 'editor.tooLarge',
      slots: { name: title || name, max: MAX_SIDE },
    });
    return editor.report(error);
  }
  const [solution = ''] = [...solutions].sort((a, b) => a.length - b.length);
  editor.dismiss(NOTICE);
  editor.announce(editor.getState().t('editor.opened'));
  edit(editor, {
    grid,
    solution,
    title: title.slice(0, MAX_CREDIT_LENGTH),
    author: author.slice(0, MAX_CREDIT_LENGTH),
  });
}
