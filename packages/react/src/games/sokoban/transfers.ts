import type { Feature } from '../../frame/frame';
import { isTextField } from '../../input/keyboard';
import { hasFocus, hasOpenPanel } from '../../player/focus';
import { listen, together } from '../../player/listen';
import { hasEnded, isUnderWay } from '../../player/state';
import type { SokobanTypes } from './definition';
import type { Levels } from './levels/selection';
import { pasteMoves, TRANSFER_TOPIC, writeMoves } from './lurd';
import { optionTranslator, refuse } from './remarks';

/** Copies and pastes moves while the game has focus. */
export const transferMoves: Feature<SokobanTypes> = (player, getFrame) => {
  const root = player.element;
  if (!root) return () => {};
  // Browsers differ in where these events begin when no text field has focus.
  const page = root.ownerDocument;
  const say = (text: string): void => getFrame().notify(TRANSFER_TOPIC, { text });
  const isOurs = (event: ClipboardEvent): boolean =>
    !event.defaultPrevented &&
    player.getState().mode.kind === 'play' &&
    (isUnderWay(player.getState()) || hasEnded(player.getState().status)) &&
    hasFocus(root) &&
    !isTextField(event.composedPath()[0]) &&
    !hasOpenPanel(root);

  return together(
    listen(page, 'copy', (event: ClipboardEvent) => {
      const moves = isOurs(event) && !String(page.getSelection()) && writeMoves(player);
      if (!moves) return;
      event.preventDefault();
      event.clipboardData?.setData('text/plain', moves);
      say(optionTranslator(getFrame())('sokoban.copied'));
    }),
    listen(page, 'paste', (event: ClipboardEvent) => {
      const text = isOurs(event) && event.clipboardData?.getData('text/plain');
      if (!text) return;
      event.preventDefault();
      try {
        pasteMoves(getFrame(), text, true);
      } catch (error) {
        say(refuse(getFrame(), error));
      }
    }),
    player.subscribe(({ run }, before) => {
      const frame = getFrame();
      if (run !== before.run && frame.notice) frame.notify(TRANSFER_TOPIC);
    }),
  );
};

/** Opens a level file that is dropped on the game. */
export function takeDrops(levels: Levels): Feature<SokobanTypes> {
  return (player, getFrame) => {
    const root = player.element;
    if (!root) return () => {};

    function open(file: File): void {
      getFrame().notify(TRANSFER_TOPIC);
      levels.openFile(file).catch((error) => {
        const frame = getFrame();
        const label = optionTranslator(frame)('sokoban.openAnother');
        const offer = { intent: 'openFile', label, run: openAnother };
        frame.notify(TRANSFER_TOPIC, { text: refuse(frame, error, file), offer });
      });
    }
    function openAnother(): void {
      const input = Object.assign(document.createElement('input'), { type: 'file' });
      input.onchange = () => input.files?.[0] && open(input.files[0]);
      input.click();
    }

    return together(
      listen(root, 'dragover', (event: DragEvent) => {
        if (event.dataTransfer?.types.includes('Files')) event.preventDefault();
      }),
      listen(root, 'drop', (event: DragEvent) => {
        const file = event.dataTransfer?.files[0];
        if (!file) return;
        event.preventDefault();
        open(file);
      }),
    );
  };
}
