// With `daily={true}`, when one day's game gives way to the next.
import type { Player } from '../../player/contract';
import { listen } from '../../player/listen';
import { createSlice } from '../../player/slice';
import { hasEnded, type PlayerState } from '../../player/state';
import { today } from './dates';
import type { DailyTypes } from './types';

/** The date as it was last read anew. It is read first after mount, so that hydration matches. */
export const lastRead = /* @__PURE__ */ createSlice('', { outlastsScope: true });

/** The last day whose game was found to be out of date. */
const pastDay = /* @__PURE__ */ createSlice<string | undefined>(undefined, { outlastsScope: true });

export function isPast(state: PlayerState<DailyTypes>): boolean {
  const { day } = state.resolved;
  return state.props.daily === true && !!day && pastDay.of(state) === day;
}

function isOutdated({ props, resolved, status }: PlayerState<DailyTypes>): boolean {
  return props.daily === true && status !== 'loading' && !!resolved.day && resolved.day !== today();
}

export function turnToToday(player: Player<DailyTypes>): void {
  player.set(lastRead, today());
}

export function noteDate(player: Player<DailyTypes>): void {
  const state = player.getState();
  player.set(pastDay, isOutdated(state) ? state.resolved.day : undefined);
}

/** An untouched game turns to today's. A game under way goes on, and a result stays to be shared. */
function checkDate(player: Player<DailyTypes>): void {
  const state = player.getState();
  // A finished day that came back from storage has no `ending`.
  const isUntouched = hasEnded(state.status) ? !state.ending : !state.hasStarted && !state.kept;
  if (isUntouched && isOutdated(state)) turnToToday(player);
  else noteDate(player);
}

export function followDate(player: Player<DailyTypes>): void {
  player.onSignal((signal) => {
    const isNewGame = signal.type === 'beforeStart' && signal.replacesGame;
    if (isNewGame && isOutdated(player.getState())) turnToToday(player);
  });
  player.whenever(
    ({ props, isSeen, element }) => props.daily === true && isSeen && [element],
    ([element]) => {
      checkDate(player);
      // A window that stayed on screen all night was never hidden.
      return listen(element?.ownerDocument.defaultView ?? window, 'focus', () => checkDate(player));
    },
  );
}
