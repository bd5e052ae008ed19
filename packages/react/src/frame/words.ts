import type { GameStatus } from '../player/types';
import type { Frame } from './frame';

/** One of the messages that each game words for itself. */
export function ownText({ definition, t }: Frame, name: 'title' | 'help' | 'keys'): string {
  return t(definition.messagePrefix + name);
}

export function titleOf(frame: Frame, status: GameStatus): string {
  if (status === 'ready') return ownText(frame, 'title');
  return frame.t(status === 'won' ? (frame.definition.wonMessage ?? status) : status);
}

export function verdictOf({ player, definition, t }: Frame): string {
  const { run, ending } = player.getState();
  const key = definition.verdictMessage ?? `${definition.messagePrefix}verdict`;
  const verdict = t(key, { ...run.game.summary(run.state) });
  return ending?.isNewBest ? `${verdict} · ${t('newBest')}` : verdict;
}

export function controlLabel({ definition, t }: Frame, name: string): string {
  return t(definition.controls[name].label ?? name);
}
