import { GameError } from '@gamelets/core/internal/errors';
import { command } from '../../frame/commands';
import type { Frame, Particulars } from '../../frame/frame';
import { starsText } from '../../frame/rating';
import { translator } from '../../frame/translate';
import { ownText, scoreText } from '../../frame/words';
import { dayOf } from '../../player/state';
import { SHARE_MESSAGES } from './messages';

const TOPIC = 'share';

/** The game, the day and the figures: nothing that tells how it was done. */
function textOf(frame: Frame, { rating, levelName }: Particulars): string {
  const state = frame.player.getState();
  const { streak, isAssisted, ending } = state;
  const title = [ownText(frame, 'title'), levelName, dayOf(state)];
  const result = [
    ending?.isTimeUp && frame.t('timeUp'),
    scoreText(frame),
    rating && starsText(rating),
    isAssisted && '💡',
  ];
  const lines = [title, result, [streak > 1 && frame.t('yourStreak', { days: streak })]];
  return lines
    .map((words) => words.filter(Boolean).join(' '))
    .filter(Boolean)
    .join('\n');
}

function linkOf({ player, props: { share } }: Frame): string {
  try {
    const link = typeof share === 'function' ? share(player.getResult()) : '';
    return new URL(link, location.href).href;
  } catch (cause) {
    throw new GameError('callback-failed', `share gave no link: ${cause}`, { cause });
  }
}

/** Offers the result to the share sheet, or else copies it. It must be called from a gesture. */
export async function shareResult(frame: Frame, particulars: Particulars): Promise<void> {
  const { player, notify } = frame;
  const t = translator(SHARE_MESSAGES, frame.props);
  let text = t('shareCopied');
  let offer;
  try {
    const data = { text: textOf(frame, particulars), url: linkOf(frame) };
    // A frame without the permission has a share sheet that refuses.
    if (navigator.canShare?.(data)) return await navigator.share(data);
    await navigator.clipboard.writeText(`${data.text}\n${data.url}`);
  } catch (error) {
    // The player closed the sheet.
    if ((error as Error).name === 'AbortError') return;
    if (error instanceof GameError) player.report(error);
    text = t('shareFailed');
    offer = command(frame, 'retry', () => void shareResult(frame, particulars));
  }
  notify(TOPIC, { text, offer });
  const stop = player.subscribe(({ run }, before) => {
    if (run === before.run) return;
    notify(TOPIC);
    stop();
  });
}
