import { isRecord } from '@gamelets/core/internal/checks';
import type { Player } from '../contract';
import { dayOf, hasEnded, type PlayerState } from '../state';
import { keepValue, loadEntry } from './values';

/** The best finish of one day's game. The layout is described in docs/saving.md. */
interface DayResult {
  readonly score: number;
  readonly assisted: boolean;
}

type Days = Readonly<Record<string, DayResult | undefined>>;

const NAME = 'days';
const DAY_MS = 86_400_000;

function readDays(stored: unknown): Days {
  return isRecord(stored) ? (stored as Days) : {};
}

/** Dates are counted in UTC, where every day is as long as the next. */
function shifted(day: string, days: number): string {
  return new Date(Date.parse(day) + days * DAY_MS).toISOString().slice(0, 10);
}

/** Days in a row without help. Today needn't be played yet, and a traveller may have played ahead. */
function streakOn(day: string, days: Days): number {
  const counts = (offset: number): boolean => days[shifted(day, offset)]?.assisted === false;
  let [back, ahead] = [0, 0];
  while (counts(-back - 1)) back++;
  while (counts(ahead)) ahead++;
  return back + ahead;
}

/** A finish without help beats any with it. */
function betterOf({ game }: Player, ours: DayResult, stored: DayResult | undefined): DayResult {
  if (!isRecord(stored)) return ours;
  if (stored.assisted !== ours.assisted) return ours.assisted ? stored : ours;
  return stored.score > ours.score === (game.best === 'highest') ? stored : ours;
}

/** Stores the day's result if `state` is a finished game, and returns the streak. Never rejects. */
export async function keepDay(player: Player, state: PlayerState, day: string): Promise<number> {
  const { game } = player;
  const isFinished = game.best === 'lowest' ? state.status === 'won' : hasEnded(state.status);
  const result = { score: game.summary(state.run.state).score, assisted: state.isAssisted };
  const isResult = isFinished && dayOf(state) === day;
  function withResult(stored: unknown): Days {
    const days = readDays(stored);
    return isResult ? { ...days, [day]: betterOf(player, result, days[day]) } : days;
  }
  const place = player.getSettings();
  if (isResult) await keepValue(player, NAME, withResult);
  // Saving meets the same failure, and reports it. The result counts even if it isn't stored yet.
  const entry = await loadEntry(place, game.id).catch(() => undefined);
  return streakOn(day, withResult(entry?.values[NAME]));
}
