import { encodeReplay } from '@gamelets/core/internal/replay/encoding';
import { toReplay, type LogEntry, type Replay } from '@gamelets/core/internal/replay/format';
import { readReplay } from '@gamelets/core/internal/replay/read';
import { historyOf, playAll, restart, startRun } from '@gamelets/core/internal/run';
import type { Attempt } from '../../player/attempts';
import type { RunOf } from '../../player/game-types';
import { SAVE_LIMITS } from '../../player/replay-limits';

/** What undo can reach from before the last restart, which a replay leaves out. */
export interface Restarts {
  /** Those steps, in a replay's encoding. */
  readonly earlier: string;
  /** How many of them came before each restart. */
  readonly restarts: readonly number[];
  /** How many steps, restarts among them, lead to the end of the last try that had help. */
  readonly assistedDepth?: number;
}

/** `present` is the run's replay. */
export function restartsOf({ run, assistedDepth }: Attempt, present: Replay): Restarts | undefined {
  const steps = [];
  for (let step = historyOf(run).done; step; step = step.next) {
    if (!step.actions || steps.length > 0) steps.push(step);
  }
  if (steps.length === 0) return undefined;
  const log: LogEntry<unknown>[] = [];
  const restarts = [];
  for (const { actions } of steps.reverse()) {
    if (actions) log.push([0, ...actions]);
    else restarts.push(log.length);
  }
  return {
    earlier: encodeReplay({ ...present, log, meta: undefined }),
    restarts,
    ...(assistedDepth && { assistedDepth }),
  };
}

/** The run with its earlier steps under it. Throws `GameError` if those can't be read. */
export function withRestarts(run: RunOf, { earlier, restarts }: Partial<Restarts>): RunOf {
  if (!earlier) return run;
  const { game } = run;
  const log = readReplay(game, earlier, SAVE_LIMITS).readLog();
  const restartsAfter = new Set(restarts);
  let whole: RunOf = { ...startRun(game, run.setup), meta: run.meta };
  for (const [index, { actions }] of log.entries()) {
    whole = playAll(whole, actions);
    if (restartsAfter.has(index + 1)) whole = restart(whole);
  }
  // Whatever was stored of the earlier steps, the present ones begin at the first position.
  whole = restart(whole);
  for (const [, ...actions] of toReplay(run).log) whole = playAll(whole, actions);
  return whole;
}
