import { checkInteger } from './checks';
import type { Outcome, Summary } from './game';
import type { Writable } from './writable';

/** Options that end a real-time game early. Both are part of the setup, so a replay proves them. */
export interface TimedOptions {
  /**
   * Ends the game once its ticks add up to this, 1 ms to 24 hours. It is then lost if it had a
   * `targetScore`, and otherwise won.
   */
  readonly timeLimitMs?: number;
  /** Reaching this score wins, 1 to 1,000,000. */
  readonly targetScore?: number;
}

/** Where a game stands against its time limit and its target. */
export interface TimedFigures {
  /** With a `timeLimitMs`: the time to go. A summary rounds it up to whole seconds. */
  readonly timeLeftMs?: number;
  /** With a `targetScore`: that score. */
  readonly targetScore?: number;
  /** Which of the two ended the game, if either did. */
  readonly reason?: 'target' | 'time';
}

/** What timed play needs of a state. */
export interface TimedState {
  readonly outcome: Outcome;
  readonly score: number;
  /** Only with a `timeLimitMs` or a `targetScore`. */
  readonly timed?: TimedFigures;
}

export const TIMED_OPTIONS = ['timeLimitMs', 'targetScore'] as const;

const SECOND_MS = 1000;
const MAX_TIME_LIMIT_MS = 86_400_000;
const MAX_TARGET_SCORE = 1_000_000;

/** To spread into a setup. An unset option is left out, so an untimed setup has no trace of it. */
export function checkTimed({ timeLimitMs, targetScore }: TimedOptions): TimedOptions {
  return {
    ...(timeLimitMs !== undefined && {
      timeLimitMs: checkInteger('timeLimitMs', timeLimitMs, 1, MAX_TIME_LIMIT_MS),
    }),
    ...(targetScore !== undefined && {
      targetScore: checkInteger('targetScore', targetScore, 1, MAX_TARGET_SCORE),
    }),
  };
}

/** To spread into a first state. */
export function startTimed({ timeLimitMs, targetScore }: TimedOptions): { timed?: TimedFigures } {
  if (!timeLimitMs && !targetScore) return {};
  return {
    timed: { ...(timeLimitMs && { timeLeftMs: timeLimitMs }), ...(targetScore && { targetScore }) },
  };
}

/** The figures `elapsedMs` later. The target counts first, then the game's own end, then the clock. */
export function advanceTimed(
  { timeLeftMs, targetScore }: TimedFigures,
  { score, outcome }: Summary,
  elapsedMs: number,
): TimedFigures {
  const timed: Writable<TimedFigures> = {};
  if (timeLeftMs) timed.timeLeftMs = Math.max(0, timeLeftMs - elapsedMs);
  if (targetScore) timed.targetScore = targetScore;
  if (targetScore && score >= targetScore) timed.reason = 'target';
  else if (timed.timeLeftMs === 0 && outcome === 'playing') timed.reason = 'time';
  return timed;
}

/** How a game ends once its figures have a `reason`. */
export function timedOutcome({ reason, targetScore }: TimedFigures): Outcome {
  return reason === 'time' && targetScore ? 'lost' : 'won';
}

/**
 * Charges a tick of `tickMs` to the state that it has just built, and ends the game if that is due.
 * `next` is changed in place, since a copy would cost several times as much as the tick.
 */
export function afterTimedTick<State extends TimedState>(next: State, tickMs: number): State {
  if (!next.timed) return next;
  const draft: Writable<TimedState> = next;
  draft.timed = advanceTimed(next.timed, next, tickMs);
  if (draft.timed.reason) draft.outcome = timedOutcome(draft.timed);
  return next;
}

/** Adds the timed figures to a new summary. The time changes once a second, as a display of it does. */
export function timedSummary<GameSummary extends Summary>(
  summary: GameSummary & Writable<TimedFigures>,
  { timed }: Pick<TimedState, 'timed'>,
): GameSummary & TimedFigures {
  if (!timed) return summary;
  const { timeLeftMs, targetScore, reason } = timed;
  if (timeLeftMs !== undefined) summary.timeLeftMs = Math.ceil(timeLeftMs / SECOND_MS) * SECOND_MS;
  if (targetScore) summary.targetScore = targetScore;
  if (reason) summary.reason = reason;
  return summary;
}
