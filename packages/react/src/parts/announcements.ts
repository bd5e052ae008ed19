import { scoreText } from '../player/attempt-text';
import type { Player } from '../player/contract';
import { together, type CleanUp } from '../player/listen';
import type { Signal } from '../player/requests';
import type { PlayerState } from '../player/state';
import { cardTextOf, outcomeText } from './card-text';

function resultText(state: PlayerState): string {
  const { title, text, remarks } = cardTextOf(state);
  const record = state.ending?.isNewBest ? [state.t('newBest')] : [];
  // "New best!" alone wouldn't tell a listener that the game is over.
  return [title === record[0] ? outcomeText(state) : title, text, ...record, ...remarks].join(
    ' · ',
  );
}

function textOf(state: PlayerState, signal: Signal): string | undefined {
  const { definition, run, show, t } = state;
  if (signal.type === 'announce') return signal.text;
  if (show) return undefined;
  switch (signal.type) {
    case 'events':
      return signal.events
        .map((event) => definition.announce?.(event, run.state, t, signal.events))
        .filter(Boolean)
        .join(' ');
    case 'blocked':
      return t('blocked');
    case 'rewind':
      return definition.announcePosition?.(run.state, t) ?? scoreText(state, run);
    case 'end':
      return resultText(state);
  }
}

/** Tells a screen reader what happens. It writes to the live region directly, to cost no render. */
export function announceIn(region: HTMLElement, player: Player): CleanUp {
  function say(text: string | undefined): void {
    // A repeat must differ, or it isn't read out.
    if (text) region.textContent = region.textContent === text ? `${text}\u00a0` : text;
  }
  return together(
    player.onSignal((signal) => say(textOf(player.getState(), signal))),
    player.subscribe(({ status, show, t }, before) => {
      const isNews = status !== before.status && before.status !== 'loading';
      if (isNews && !show && (status === 'playing' || status === 'paused')) say(t(status));
    }),
  );
}
