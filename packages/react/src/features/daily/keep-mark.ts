import { lengthOf } from '../../player/attempts';
import type { Player } from '../../player/contract';
import { isInPlay, type PlayerState } from '../../player/state';
import { DAYS } from './days';
import type { DailyTypes } from './types';

/** The last day whose game had help. Stored data depends on this name. */
const HELPED_ON = 'helpedOn';

function hasHadHelp(state: PlayerState<DailyTypes>): boolean {
  const { day } = state.resolved;
  return (
    !!day &&
    (state.remembered[HELPED_ON] === day || !!Object(state.remembered[DAYS])[day]?.assisted)
  );
}

/** Help with a day's game marks every later try at it, since they are all the same game. */
export function keepMark(player: Player<DailyTypes>): void {
  player.whenever(
    ({ isAssisted, resolved: { day }, remembered }) =>
      isAssisted && remembered[HELPED_ON] !== day && day,
    (day) => player.remember(HELPED_ON, () => day),
  );
  // From its first move, since a mark alone would make an untouched game one to save.
  player.whenever(
    (state) => isInPlay(state) && !state.isAssisted && lengthOf(state) > 0 && hasHadHelp(state),
    () => player.markAssisted(),
  );
}
