import { lengthOf } from '../../player/attempts';
import type { Player } from '../../player/contract';
import { createSlice } from '../../player/slice';
import { isInPlay, type PlayerState } from '../../player/state';
import { DAYS } from './days';
import type { DailyTypes } from './types';

/** The last day whose game was seen to have had help. */
const helpedOn = /* @__PURE__ */ createSlice<string | undefined>(undefined);

function hasHadHelp(state: PlayerState<DailyTypes>): boolean {
  const { day } = state.resolved;
  return !!day && (helpedOn.of(state) === day || !!Object(state.remembered[DAYS])[day]?.assisted);
}

/** Help with a day's game marks every later try at it, since they are all the same game. */
export function keepMark(player: Player<DailyTypes>): void {
  player.whenever(
    ({ isAssisted, resolved }) => isAssisted && resolved.day,
    (day) => player.set(helpedOn, day),
  );
  // From its first move, since a mark alone would make an untouched game one to save.
  player.whenever(
    (state) => isInPlay(state) && !state.isAssisted && lengthOf(state) > 0 && hasHadHelp(state),
    () => player.markAssisted(),
  );
}
