import { isRecord } from '@gamelets/core/internal/checks';
import { byRevision } from '../../player/by-revision';
import type { RulesOf } from '../../player/game-types';
import { hasEnded, type PlayerState } from '../../player/state';
import { stableStringify } from '../../player/values';
import { addDays, isDay } from './dates';
import type { DailyTypes } from './types';

type State = PlayerState<DailyTypes>;

/** The best finish of one day's game. Stored data depends on this layout for good. */
export interface DayResult {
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
export function isBetter(game: RulesOf, ours: DayResult, other?: Partial<DayResult>): boolean {
  if (!isRecord(other) || typeof other.score !== 'number') return true;
  if (other.assisted !== ours.assisted) return !ours.assisted;
  return game.best === 'highest' ? ours.score > other.score : ours.score < other.score;
}

/** The result of a day's game, if it counts: a puzzle must be solved, and any other must score. */
export function finishOf(state: State): DayResult | undefined {
  const { run, status, isAssisted } = state;
  const { score } = run.game.summary(run.state);
  const counts = run.game.best === 'lowest' ? status === 'won' : hasEnded(status) && score !== 0;
  return counts && dayOf(state) ? { score, assisted: isAssisted } : undefined;
}

/** The remembered days, with the result of the game in `state` if that is a day's finish. */
export function withResult(remembered: unknown, state: State): Days {
  const days = isRecord(remembered) ? (remembered as Days) : {};
  const [day, finish] = [dayOf(state), finishOf(state)];
  const isNews = day && finish && isBetter(state.run.game, finish, days[day]);
  return isNews ? { ...days, [day]: finish } : days;
}

const daysOf = /* @__PURE__ */ byRevision((state: State): Days =>
  state.resolved.scope ? withResult(state.remembered[DAYS], state) : {},
);

/** The days in a row without help, from `first` on, going by `step`. */
function countFrom(days: Days, first: string, step: 1 | -1): number {
  let count = 0;
  while (days[addDays(first, count * step)]?.assisted === false) count++;
  return count;
}

/** Today needn't be played yet, and a traveller may have played ahead. */
export const streakOf = /* @__PURE__ */ byRevision((state: State): number | undefined => {
  const { day, scope } = state.resolved;
  if (!day || !scope) return undefined;
  return countFrom(daysOf(state), addDays(day, -1), -1) + countFrom(daysOf(state), day, 1);
});

export function bestStreakOf(state: State): number {
  const days = daysOf(state);
  return Object.keys(days)
    .filter((day) => isDay(day) && days[addDays(day, -1)]?.assisted !== false)
    .reduce((best, first) => Math.max(best, countFrom(days, first, 1)), 0);
}

export interface Weekday {
  readonly day: string;
  readonly mark: 'done' | 'helped' | 'missed';
}

/** The game's day, after the six before it. */
export function weekOf(state: State): readonly Weekday[] {
  const last = state.resolved.day;
  if (!last) return [];
  return Array.from({ length: 7 }, (_, index) => {
    const day = addDays(last, index - 6);
    const result = daysOf(state)[day];
    return { day, mark: result?.assisted === false ? 'done' : result ? 'helped' : 'missed' };
  });
}
