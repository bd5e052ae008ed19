import type { Summary } from '@gamelets/core';
import { hasEnded } from '../player/state';
import type { GameStatus } from '../player/types';
import type { Frame } from './frame';

/** One of the messages that each game words for itself. */
export function ownText({ definition, t }: Frame, name: 'title' | 'help' | 'keys'): string {
  return t(definition.messagePrefix + name);
}

export function titleOf(frame: Frame, status: GameStatus): string {
  const { player, definition, t } = frame;
  if (status === 'ready') return ownText(frame, 'title');
  if (!hasEnded(status)) return t(status);
  const { ending, run } = player.getState();
  const reason = ending?.isTimeUp ? 'time' : definition.reasonOf?.(run.game.summary(run.state));
  if (reason) return t(reason === 'time' ? 'timeUp' : 'targetReached');
  return t(status === 'won' ? (definition.wonMessage ?? status) : status);
}

export function scoreText({ player, definition, t }: Frame): string {
  const { game, state } = player.getState().run;
  const key = definition.verdictMessage ?? `${definition.messagePrefix}verdict`;
  return t(key, { ...game.summary(state) });
}

/** Who won a challenge. Where fewest is best, only a finished puzzle has a score to compare. */
function matchText({ player, t }: Frame, theirs: Summary): string {
  const { game, state } = player.getState().run;
  const ours = game.summary(state);
  const isRace = game.best === 'lowest';
  const [weWon, theyWon] = [ours.outcome === 'won', theirs.outcome === 'won'];
  if (isRace && weWon !== theyWon) return t(weWon ? 'rivalUnfinished' : 'rivalFinished');
  const lead = isRace ? theirs.score - ours.score : ours.score - theirs.score;
  if (lead === 0 || (isRace && !weWon)) return t('rivalTied');
  return t(lead > 0 ? 'rivalBeaten' : 'rivalAhead', { margin: Math.abs(lead) });
}

/** What else there is to say of a result. */
export function remarksOn(frame: Frame): string[] {
  const { occasion, streak, isAssisted } = frame.player.getState();
  return [
    occasion.rival && matchText(frame, occasion.rival.summary),
    occasion.day && streak > 0 && frame.t('yourStreak', { days: streak }),
    isAssisted && frame.t('assisted'),
  ].filter((remark): remark is string => !!remark);
}

/** The whole of a result, for a screen reader. */
export function resultText(frame: Frame): string {
  const { status, ending } = frame.player.getState();
  const record = ending?.isNewBest ? [frame.t('newBest')] : [];
  return [titleOf(frame, status), scoreText(frame), ...record, ...remarksOn(frame)].join(' · ');
}

export function controlLabel({ definition, t }: Frame, name: string): string {
  return t(definition.controls[name].label ?? name);
}

/** A frame that has other messages for some keys, as a mode needs. */
export function reworded<Some extends Frame>(frame: Some, keys: Record<string, string>): Some {
  const t: Frame['t'] = (key, slots) => frame.t(keys[key] ?? key, slots);
  return { ...frame, t };
}
