// Moves that are copied or pasted, and level files that are dropped or opened.
import { hasFocus, hasOpenPanel, isTextField } from '../../player/focus';
import { listen, together, type CleanUp } from '../../player/listen';
import { hasEnded, isUnderWay, type Notice } from '../../player/state';
import { addEnglish } from '../../player/translate';
import { toGameError } from '../../player/values';
import { fetchLevelCode } from './levels/fetch-code';
import { allowsFiles, type SokobanPlayer } from './levels/state';
import { pasteMoves, TRANSFER_NOTICE, movesOf } from './lurd';
import { SOKOBAN_TOOL_MESSAGES } from './tool-messages';

addEnglish(SOKOBAN_TOOL_MESSAGES);

/** Tells the host why moves or, given one, a file were refused. Returns the words for the player. */
export function refuse(player: SokobanPlayer, cause: unknown, file?: File): Notice {
  const { message } = toGameError(cause);
  player.report(cause);
  return file
    ? { id: TRANSFER_NOTICE, message: 'sokoban.openFailed', slots: { name: file.name, message } }
    : { id: TRANSFER_NOTICE, message: 'sokoban.playFailed', slots: { message } };
}

export async function openFile(player: SokobanPlayer, file: File): Promise<void> {
  player.dismiss(TRANSFER_NOTICE);
  return (await fetchLevelCode()).openFile(player, file);
}

/** Copies and pastes moves while the game has focus. */
export function transferMoves(player: SokobanPlayer, root: HTMLElement): CleanUp {
  // Browsers differ in where these events begin when no text field has focus.
  const page = root.ownerDocument;
  const isOurs = (event: ClipboardEvent): boolean =>
    !event.defaultPrevented &&
    !player.getState().show &&
    (isUnderWay(player.getState()) || hasEnded(player.getState().status)) &&
    hasFocus(root) &&
    !isTextField(event.composedPath()[0] as Element) &&
    !hasOpenPanel(root);

  return together(
    listen(page, 'copy', (event: ClipboardEvent) => {
      const moves = isOurs(event) && !String(page.getSelection()) && movesOf(player.getReplay());
      if (!moves) return;
      event.preventDefault();
      event.clipboardData?.setData('text/plain', moves);
      player.notify({ id: TRANSFER_NOTICE, message: 'sokoban.copied' });
    }),
    listen(page, 'paste', (event: ClipboardEvent) => {
      const text = isOurs(event) && event.clipboardData?.getData('text/plain');
      if (!text) return;
      event.preventDefault();
      try {
        pasteMoves(player, text, true);
      } catch (error) {
        player.notify(refuse(player, error));
      }
    }),
    player.subscribe(({ run }, before) => run !== before.run && player.dismiss(TRANSFER_NOTICE)),
  );
}

/** Opens a level file that is dropped on the game. */
export function takeDrops(player: SokobanPlayer, root: HTMLElement): CleanUp {
  function open(file: File): void {
    openFile(player, file).catch((error) => {
      const offer = { name: 'openFile', message: 'sokoban.openAnother', run: openAnother };
      player.notify({ ...refuse(player, error, file), offer });
    });
  }
  function openAnother(): void {
    const input = Object.assign(document.createElement('input'), { type: 'file' });
    input.onchange = () => input.files?.[0] && open(input.files[0]);
    input.click();
  }

  return together(
    listen(root, 'dragover', (event: DragEvent) => {
      const hasFile = event.dataTransfer?.types.includes('Files');
      if (hasFile && allowsFiles(player.getState())) event.preventDefault();
    }),
    listen(root, 'drop', (event: DragEvent) => {
      const file = event.dataTransfer?.files[0];
      if (!file || !allowsFiles(player.getState())) return;
      event.preventDefault();
      open(file);
    }),
  );
}
