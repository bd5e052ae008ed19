import type { Replay } from '@gamelets/core';
import { toReplay } from '@gamelets/core/internal/replay/format';
import { historyOf, restart, startRun, undo } from '@gamelets/core/internal/run';
import type { GameTypes, Options, RulesOf, RunOf } from './game-types';
import { stableStringify, withoutUnset } from './values';

/** One go at a game: its run, and what the player knows about that run. */
export interface Attempt<T extends GameTypes = GameTypes> {
  readonly run: RunOf<T>;
  /** The options that the player or the handle chose, over the host's. */
  readonly chosen: Options;
  readonly isSeedDrawn: boolean;
  /** Names the record that it competes for. */
  readonly recordKey: string;
  readonly hasStarted: boolean;
  readonly isAssisted: boolean;
  /** The depth of history at which a restart took that mark away. Undoing to it brings it back. */
  readonly assistedDepth?: number;
}

/** An attempt that was put aside or stored, with the time played so far. */
export interface KeptAttempt<T extends GameTypes = GameTypes> extends Attempt<T> {
  readonly elapsedMs: number;
}

/** How much play it holds: ticks, undo steps and help taken. */
export function lengthOf({ run, isAssisted }: Pick<Attempt, 'run' | 'isAssisted'>): number {
  return run.ticks + historyOf(run).depth + Number(isAssisted);
}

/** Help marks one try, so a restart is free of it. */
export function restarted({ run, isAssisted }: Attempt): Partial<Attempt> {
  const next = restart(run);
  const mark = isAssisted && { isAssisted: false, assistedDepth: historyOf(run).depth };
  return { run: next, ...mark };
}

/** Neither undo nor redo ever clears the mark: redo could play a solver's moves again. */
export function undone({ run, isAssisted, assistedDepth = -1 }: Attempt): Partial<Attempt> {
  const next = undo(run);
  return { run: next, isAssisted: isAssisted || historyOf(next).depth <= assistedDepth };
}

export function replayOf({
  run,
  isAssisted,
  elapsedMs,
}: Pick<KeptAttempt, 'run' | 'isAssisted' | 'elapsedMs'>): Replay {
  return { ...toReplay(run), meta: { assisted: isAssisted, elapsedMs } };
}

/** A short name for a JSON value. Stored records are found by it, so it can never change. */
export function fingerprint(value: unknown): string {
  const text = JSON.stringify(value);
  return [0x01000193, 0x2c9277b5]
    .map((multiplier) => {
      let hash = 1;
      for (let index = 0; index < text.length; index++) {
        hash = Math.imul(hash ^ text.charCodeAt(index), multiplier);
        hash ^= hash >>> 15;
      }
      return (hash >>> 0).toString(36);
    })
    .join('-');
}

/** Names the records of a checked setup. A game with a limit on its play time has its own. */
export function recordKeyOf(
  game: { rulesVersion: number },
  setup: unknown,
  allowedMs?: number,
): string {
  return fingerprint([game.rulesVersion, setup, ...(allowedMs ? [allowedMs] : [])]);
}

/** The options that are set. Null is unset, unless a host's own rules give it a meaning. */
export function readOptions(game: RulesOf, options: unknown): Options {
  const entries = Object.entries(options ?? {}).filter(([, value]) => value !== undefined);
  const defined = Object.fromEntries(entries);
  if (entries.every(([, value]) => value !== null)) return defined;
  const set = withoutUnset(defined);
  try {
    return stableStringify(game.setup(defined)) === stableStringify(game.setup(set))
      ? set
      : defined;
  } catch {
    return set;
  }
}

export function drawSeed(): string {
  return Math.random().toString(36).slice(2);
}

/** By the contract of `useGame`, a `seed` in the setup that the options leave out is drawn. */
export function drawsSeed(setup: unknown, options: Options): boolean {
  return 'seed' in Object(setup) && !('seed' in options);
}

/** Whether the options settle the seed, which leaves the player no choice of setup. */
export function fixesSeed(options: Options): boolean {
  return 'seed' in options;
}

/** An unplayed attempt at a run that `options` set up. A drawn seed is no part of its record. */
export function attemptAt(run: RunOf, options: Options, allowedMs?: number): Attempt {
  const isSeedDrawn = drawsSeed(run.setup, options);
  const setup = isSeedDrawn ? { ...Object(run.setup), seed: undefined } : run.setup;
  const recordKey = recordKeyOf(run.game, setup, allowedMs);
  const unmarked = { isAssisted: false, assistedDepth: undefined };
  return { run, chosen: {}, isSeedDrawn, recordKey, hasStarted: false, ...unmarked };
}

/** A new attempt, with `seed` if the game draws one. Throws `GameError` for bad options. */
export function newAttempt(
  game: RulesOf,
  options: Options,
  seed?: string,
  allowedMs?: number,
): Attempt {
  const attempt = attemptAt(startRun(game, options), options, allowedMs);
  if (!attempt.isSeedDrawn || seed === undefined) return attempt;
  return { ...attempt, run: startRun(game, { ...options, seed }) };
}
