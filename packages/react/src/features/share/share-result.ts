import { GameError } from '@gamelets/core/internal/errors';
import { cardTextOf } from '../../parts/card-text';
import type { Player } from '../../player/contract';
import type { Notice, PlayerState } from '../../player/state';
import type { ShareTypes } from './types';

const NOTICE = 'share';

/** The game, the day and the figures: nothing that tells how it was done. */
function textOf(state: PlayerState): string {
  const { t, ending, isAssisted } = state;
  const { subject, text, emblems, boasts } = cardTextOf(state);
  const result = [ending?.isTimeUp && t('timeUp'), text, ...emblems, isAssisted && '💡'];
  return [[t('title'), ...subject], result, boasts]
    .map((words) => words.filter(Boolean).join(' '))
    .filter(Boolean)
    .join('\n');
}

function linkOf(player: Player<ShareTypes>): string {
  const { share } = player.getState().props;
  try {
    const link = typeof share === 'function' ? share(player.getResult()) : '';
    return new URL(link, location.href).href;
  } catch (cause) {
    throw new GameError('callback-failed', `share gave no link: ${cause}`, { cause });
  }
}

/** Offers the result to the share sheet, or else copies it. It must be called from a gesture. */
export async function shareResult(player: Player<ShareTypes>): Promise<void> {
  let notice: Notice = { id: NOTICE, message: 'shareCopied' };
  try {
    const data = { text: textOf(player.getState()), url: linkOf(player) };
    // A frame without the permission has a share sheet that refuses.
    if (navigator.canShare?.(data)) return await navigator.share(data);
    await navigator.clipboard.writeText(`${data.text}\n${data.url}`);
  } catch (error) {
    // The player closed the sheet.
    if ((error as Error).name === 'AbortError') return;
    if (error instanceof GameError) player.report(error);
    const offer = { name: 'retry', run: () => void shareResult(player) };
    notice = { id: NOTICE, message: 'shareFailed', offer };
  }
  player.notify(notice);
  const stop = player.subscribe(({ run }, before) => {
    if (run === before.run) return;
    player.dismiss(NOTICE);
    stop();
  });
}
