import type { Summary } from '../game';
import { historyOf, type Run, type RunMeta } from '../run';

export const REPLAY_FORMAT = 1;

/** The number of ticks run so far, then the actions of one undo step. */
export type LogEntry<Action> = readonly [ticks: number, ...actions: Action[]];

/** A setup and what the player did, as plain JSON. A save is the same thing. */
export interface Replay<Options = unknown, Action = unknown> {
  /** The version of this layout. */
  readonly format: number;
  /** The game's `id`. */
  readonly game: string;
  /** The rules that it was played by. */
  readonly rulesVersion: number;
  /** The checked options. */
  readonly setup: Options;
  /** The player's actions, oldest first. */
  readonly log: readonly LogEntry<Action>[];
  /** How many ticks ran in all. */
  readonly ticks: number;
  /** Unproven notes about the run. */
  readonly meta?: RunMeta;
}

/** The present line of play: no undone moves, and nothing from before a restart. */
export function toReplay<O, S, A, M extends Summary>(run: Run<O, S, A, M>): Replay<O, A> {
  const log: LogEntry<A>[] = [];
  for (let step = historyOf(run).done; step?.actions; step = step.next) {
    log.push([step.ticks, ...step.actions]);
  }
  return {
    format: REPLAY_FORMAT,
    game: run.game.id,
    rulesVersion: run.game.rulesVersion,
    setup: run.setup,
    log: log.reverse(),
    ticks: run.ticks,
    ...(run.meta && { meta: run.meta }),
  };
}
