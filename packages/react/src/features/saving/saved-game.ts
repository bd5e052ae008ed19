import type { Replay } from '@gamelets/core';
import { isCount, isRecord } from '@gamelets/core/internal/checks';
import { GameError } from '@gamelets/core/internal/errors';
import { encodeReplay } from '@gamelets/core/internal/replay/encoding';
import { loadRun } from '@gamelets/core/internal/replay/load';
import {
  attemptAt,
  fingerprint,
  fixesSeed,
  lengthOf,
  replayOf,
  type Attempt,
  type KeptAttempt,
} from '../../player/attempts';
import type { Options, RulesOf, RunOf } from '../../player/game-types';
import { paceOf } from '../../player/pace';
import { isText } from '../../player/prop-checks';
import { SAVE_LIMITS } from '../../player/replay-limits';
import type { PlayerOptions } from '../../player/resolve';
import { stableStringify } from '../../player/values';
import type { Fields } from './format';
import { restartsOf, withRestarts, type Restarts } from './restarts';

/** The game that a host's props ask for. */
export interface Terms {
  readonly game: RulesOf;
  readonly given: Options;
  readonly allowedMs?: number;
}

export interface SavedGame {
  readonly attempt: KeptAttempt;
  readonly wasQuit: boolean;
}

/** Tells one version of a save from another. */
export interface Stamp {
  /** When its last move was made, in milliseconds since 1970. */
  readonly at?: number;
  /** The line of play that made it. */
  readonly by?: string;
}

/** What a replay can't say of a save. */
interface Details extends Stamp, Partial<Restarts> {
  /** The fingerprint of the replay that they were written with. */
  readonly of?: string;
  readonly chosen?: Options;
  readonly wasQuit?: boolean;
  readonly isUnstarted?: boolean;
}

/** A save as it is stored, unchecked. With no `text`, its stamp says that the game is over. */
export interface Save extends Fields {
  readonly text?: unknown;
}

const isFlag = (value: unknown): boolean => typeof value === 'boolean';

const DETAIL_CHECKS: Record<keyof Details, (value: unknown) => boolean> = {
  of: isText,
  at: isCount,
  by: isText,
  chosen: isRecord,
  wasQuit: isFlag,
  isUnstarted: isFlag,
  earlier: isText,
  restarts: (value) => Array.isArray(value) && value.every(isCount),
  assistedDepth: isCount,
};

export function hasMoves(attempt: Attempt): boolean {
  return lengthOf(attempt) > 0;
}

/** A puzzle's drawn shuffle is worth keeping before its first move too. */
export function isWorthKeeping(attempt: Attempt): boolean {
  return hasMoves(attempt) || (attempt.isSeedDrawn && !paceOf(attempt.run.game).runsByItself);
}

export function writeSave(saved: SavedGame | undefined, stamp: Stamp): Save {
  if (!saved) return { ...stamp };
  const { attempt, wasQuit } = saved;
  const replay = replayOf(attempt);
  const text = encodeReplay(replay);
  return {
    text,
    of: fingerprint(text),
    ...stamp,
    chosen: attempt.chosen,
    ...(wasQuit && { wasQuit }),
    ...(!attempt.hasStarted && { isUnstarted: true }),
    ...restartsOf(attempt, replay),
  };
}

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
  const attempt = attemptAt(run, { ...terms.given, ...known }, terms.allowedMs);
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

/**
 * Nothing if the game is over or untouched. Throws if the replay can't be read. A damaged detail is
 * named to `onDamage`, and the game opens without it.
 */
export function readSave(
  terms: Terms,
  { text, ...stored }: Save,
  onDamage: (name: string) => void,
): SavedGame | undefined {
  if (text === undefined) return undefined;
  if (typeof text !== 'string') throw new Error('it is not text');
  const present = loadRun(terms.game, text, SAVE_LIMITS);
  const details: Details = {};
  const belongToIt = stored.of === fingerprint(text);
  for (const [name, isSound] of Object.entries(DETAIL_CHECKS)) {
    if (stored[name] === undefined) continue;
    if (!isSound(stored[name])) onDamage(name);
    else if (belongToIt) Object.assign(details, { [name]: stored[name] });
  }
  const run = unlessItFails(() => withRestarts(present, details));
  if (!run) onDamage('earlier');
  const attempt = {
    ...resumable(terms, run ?? present, details.chosen),
    hasStarted: !details.isUnstarted,
    assistedDepth: run && details.earlier ? details.assistedDepth : undefined,
  };
  if (isOver(attempt.run) || !isWorthKeeping(attempt)) return undefined;
  return { attempt, wasQuit: !!details.wasQuit };
}

/** The choice on the start screen, in place of one of the host's options, that leads to this run. */
function findChoice(
  terms: Terms,
  run: RunOf,
  offered: PlayerOptions['offered'],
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
  offered: PlayerOptions['offered'],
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
