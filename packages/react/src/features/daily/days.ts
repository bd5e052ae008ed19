import { isRecord } from '@gamelets/core/internal/checks';
import { byRevision } from '../../player/by-revision';
import { hasEnded, type PlayerState } from '../../player/state';
import { stableStringify } from '../../player/values';
import { addDays } from './dates';
import type { DailyTypes } from './types';

type State = PlayerState<DailyTypes>;

/** The best finish of one day's game. Stored data depends on this layout for good. */
interface DayResult {
  readonly score: number;
  readonly assisted: boolean;
}

type Days = Readonly<Record<string, DayResult | undefined>>;

/** The name that the days are remembered by. */
export const DAYS = 'days';

/** The day, if the attempt is at that day's game and not at one that the handle set up. */
export function dayOf({ resolved: { day }, run, given }: State): string | undefined {
  const isDaysGame = day && stableStringify(run.setup) === stableStringify(run.game.setup(given));
  return isDaysGame ? day : undefined;
}

/** A finish without help beats any with it. */
function betterOf({ run }: State, ours: DayResult, other: DayResult | undefined): DayResult {
  if (!isRecord(other)) return ours;
  if (other.assisted !== ours.assisted) return ours.assisted ? other : ours;
  return other.score > ours.score === (run.game.best === 'highest') ? other : ours;
}

/** The remembered days, with the result of the game in `state` if that is a day's finish. */
export function withResult(remembered: unknown, state: State): Days {
  const days = isRecord(remembered) ? (remembered as Days) : {};
  const { run, status, isAssisted } = state;
  const day = (run.game.best === 'lowest' ? status === 'won' : hasEnded(status)) && dayOf(state);
  if (!day) return days;
  const result = { score: run.game.summary(run.state).score, assisted: isAssisted };
  return { ...days, [day]: betterOf(state, result, days[day]) };
}

/** Days in a row without help. Today needn't be played yet, and a traveller may have played ahead. */
export const streakOf = /* @__PURE__ */ byRevision((state: State): number | undefined => {
  const { day, scope } = state.resolved;
  if (!day || !scope) return undefined;
  const days = withResult(state.remembered[DAYS], state);
  const counts = (offset: number): boolean => days[addDays(day, offset)]?.assisted === false;
  let [back, ahead] = [0, 0];
  while (counts(-back - 1)) back++;
  while (counts(ahead)) ahead++;
  return back + ahead;
});
