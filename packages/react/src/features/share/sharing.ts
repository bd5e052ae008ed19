// Fetched for `share`.
import type { Player } from '../../player/contract';
import type { CleanUp } from '../../player/listen';
import { addEnglish } from '../../player/translate';
import { copyText } from './copy';
import { linkOf } from './link';
import { uncopied } from './SharePanel';
import { SHARING_MESSAGES } from './sharing-messages';
import { storyOf, textOf } from './text';
import type { ShareTypes } from './types';

export { SharePanel } from './SharePanel';

addEnglish(SHARING_MESSAGES);

const NOTICE = 'share';

/** For as long as a finished game is on show. */
export function prepare(player: Player<ShareTypes>): CleanUp {
  void storyOf(player);
  return () => player.dismiss(NOTICE);
}

/** Whether the share sheet took it, or the player closed the sheet. */
async function offerToSheet({ navigator }: Window, data: ShareData): Promise<boolean> {
  try {
    if (!navigator.canShare?.(data)) return false;
    await navigator.share(data);
    return true;
  } catch (error) {
    return (error as Error).name === 'AbortError';
  }
}

/** Offers the result to the share sheet, or copies it, or shows it. Call it from a gesture. */
export async function shareResult(player: Player<ShareTypes>): Promise<void> {
  const state = player.getState();
  const view = state.element?.ownerDocument.defaultView ?? window;
  const url = linkOf(player);
  const text = textOf(state, await storyOf(player));
  if (await offerToSheet(view, { text, url })) return;

  const whole = url ? `${text}\n${url}` : text;
  const isCopied = await copyText(view, whole);
  if (player.getState().run !== state.run) return;
  if (isCopied) return player.notify({ id: NOTICE, message: 'shareCopied' });
  player.set(uncopied, whole);
  player.setPanel('share');
}
