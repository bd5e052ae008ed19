import type { Replay } from '@gamelets/core';
import { isRecord } from '@gamelets/core/internal/checks';
import { GameError } from '@gamelets/core/internal/errors';
import { encodeReplay } from '@gamelets/core/internal/replay/encoding';
import { loadRun } from '@gamelets/core/internal/replay/load';
import { historyOf } from '@gamelets/core/internal/run';
import {
  attemptAt,
  fingerprint,
  fixesSeed,
  replayOf,
  type Attempt,
  type KeptAttempt,
} from '../../player/attempts';
import type { Options, RulesOf, RunOf } from '../../player/game-types';
import { SAVE_LIMITS } from '../../player/replay-limits';
import type { FrameConfig } from '../../player/state';
import { stableStringify } from '../../player/values';
import { restartsOf, withRestarts, type Restarts } from './restarts';

/** The game that a host's props ask for. */
export interface Terms {
  readonly game: RulesOf;
  readonly given: Options;
  readonly countdownMs?: number;
}

export interface SavedGame {
  readonly attempt: KeptAttempt;
  readonly wasQuit: boolean;
}

/** What a replay can't say of a save. */
export interface Details extends Partial<Restarts> {
  /** The fingerprint of the replay, since version 0.1 may replace that and leave these. */
  readonly of?: string;
  /** When its last move was made, in milliseconds since 1970. */
  readonly at?: number;
  readonly chosen?: Options;
  readonly wasQuit?: boolean;
  readonly isUnstarted?: boolean;
}

/** A save as it is stored. */
export interface Save {
  readonly text: string;
  readonly details: Details;
}

export function hasMoves({ run, isAssisted }: Pick<Attempt, 'run' | 'isAssisted'>): boolean {
  return run.ticks > 0 || !!historyOf(run).done || isAssisted;
}

/** A puzzle's drawn shuffle is worth keeping before its first move too. */
export function isWorthKeeping(attempt: Attempt): boolean {
  return hasMoves(attempt) || (attempt.isSeedDrawn && !attempt.run.game.tickMs);
}

export function writeSave({ attempt, wasQuit }: SavedGame, at: number): Save {
  const replay = replayOf(attempt);
  const text = encodeReplay(replay);
  const details = {
    of: fingerprint(text),
    at,
    chosen: attempt.chosen,
    ...(wasQuit && { wasQuit }),
    ...(!attempt.hasStarted && { isUnstarted: true }),
    ...restartsOf(attempt.run, replay),
  };
  return { text, details };
}

export function pairUp(text: string, details: unknown): Save {
  return { text, details: isRecord(details) && details.of === fingerprint(text) ? details : {} };
}

/** Details are extras: a save opens without those that can't be read. */
function unlessItFails<Value>(read: () => Value): Value | undefined {
  try {
    return read();
  } catch {
    return undefined;
  }
}

/** Whether the host's options, with `chosen` over them, set up this run but for a drawn seed. */
function setsUp({ game, given }: Terms, run: RunOf, chosen: Options): boolean {
  const { seed } = Object(run.setup);
  const options = { ...given, ...chosen, ...(seed !== undefined && { seed }) };
  return !!unlessItFails(() => stableStringify(game.setup(options)) === stableStringify(run.setup));
}

/** Leaves out the mere defaults, which would be wrong for another mode. */
function leastOf(terms: Terms, run: RunOf, options: Options): Options {
  return Object.keys(options).reduce((kept, name) => {
    const { [name]: _, ...fewer } = kept;
    return setsUp(terms, run, fewer) ? fewer : kept;
  }, options);
}

function resumable(terms: Terms, run: RunOf, chosen?: Options): KeptAttempt {
  const { seed, ...unseeded } = Object(run.setup);
  const known = isRecord(chosen) && setsUp(terms, run, chosen) ? chosen : undefined;
  const attempt = attemptAt(run, { ...terms.given, ...known }, terms.countdownMs);
  return {
    ...attempt,
    chosen: known ?? (attempt.isSeedDrawn ? leastOf(terms, run, unseeded) : Object(run.setup)),
    hasStarted: true,
    isAssisted: !!run.meta?.assisted,
    elapsedMs: run.meta?.elapsedMs ?? 0,
  };
}

function isOver({ game, state }: RunOf): boolean {
  return game.summary(state).outcome !== 'playing';
}

/** Nothing if the game is over or untouched. Throws `GameError`. */
export function readSave(terms: Terms, { text, details }: Save): SavedGame | undefined {
  const present = loadRun(terms.game, text, SAVE_LIMITS);
  const run = unlessItFails(() => withRestarts(present, details)) ?? present;
  const attempt = { ...resumable(terms, run, details.chosen), hasStarted: !details.isUnstarted };
  if (isOver(run) || !isWorthKeeping(attempt)) return undefined;
  return { attempt, wasQuit: !!details.wasQuit };
}

/** The choice on the start screen, in place of one of the host's options, that leads to this run. */
function findChoice(
  terms: Terms,
  run: RunOf,
  offered: FrameConfig['offered'],
): Options | undefined {
  if (fixesSeed(terms.given)) return undefined;
  const { seed, ...unseeded } = Object(run.setup);
  const choice = Object.entries(offered ?? {})
    .flatMap(([name, values = []]) => values.map((value) => ({ [name]: value })))
    .map((offer) => ({ ...unseeded, ...terms.given, ...offer }))
    .find((options) => setsUp(terms, run, options));
  return choice && leastOf(terms, run, choice);
}

/** A host's own save may be of any setup, so it has to agree with the props. Throws `GameError`. */
export function readDefaultSave(
  terms: Terms,
  save: Replay | string,
  offered: FrameConfig['offered'],
): SavedGame | undefined {
  const { game, given } = terms;
  const run = loadRun(game, save, SAVE_LIMITS);
  const chosen = findChoice(terms, run, offered);
  const expected = fixesSeed(given) ? given : { ...Object(run.setup), ...given };
  if (!chosen && fingerprint(game.setup(expected)) !== fingerprint(run.setup)) {
    throw new GameError('setup-mismatch', 'The save is of another setup than the props give');
  }
  const attempt = resumable(terms, run, chosen);
  return isOver(run) || !hasMoves(attempt) ? undefined : { attempt, wasQuit: false };
}
