import { isCount, isRecord, quote } from '../checks';
import { GameError } from '../errors';
import type { Game, Summary } from '../game';
import type { RunMeta } from '../run';
import { malformed } from './bits';
import { REPLAY_FORMAT } from './format';
import { checkTickLimit, type Limits } from './limits';
import { readLog, type Entry } from './log';
import { openSource } from './source';

/** A replay whose origin, limits and setup have been checked. */
export interface CheckedReplay<Options, Action> {
  readonly setup: Options;
  readonly ticks: number;
  readonly meta?: RunMeta;
  /** Unpacks and checks the log. Call it once. */
  readLog(): Entry<Action>[];
}

function checkOrigin(
  game: { id: string; rulesVersion: number },
  { format, game: id, rulesVersion }: Record<string, unknown>,
): void {
  if (typeof format !== 'number') malformed('it has no format number');
  if (format !== REPLAY_FORMAT) {
    throw new GameError('unknown-format', `Replay format ${format} is not known to this version`);
  }
  if (typeof id !== 'string') malformed('it names no game');
  if (id !== game.id) {
    throw new GameError('wrong-game', `The replay is of ${quote(id)}, not "${game.id}"`);
  }
  if (typeof rulesVersion !== 'number') malformed('it has no rules version');
  if (rulesVersion !== game.rulesVersion) {
    throw new GameError(
      'unknown-rules-version',
      `Rules version ${rulesVersion} of ${id} is unknown`,
    );
  }
}

function readMeta(meta: unknown): RunMeta {
  if (!isRecord(meta)) malformed('its meta is not an object');
  const { assisted, elapsedMs } = meta;
  return {
    ...(typeof assisted === 'boolean' && { assisted }),
    ...(Number.isFinite(elapsedMs) && { elapsedMs: Math.max(0, elapsedMs as number) }),
  };
}

/** Reads a replay's setup without playing it, or even unpacking its log. Throws `GameError`. */
export function readReplay<O, S, A, M extends Summary>(
  game: Game<O, S, A, M>,
  input: unknown,
  limits: Limits,
): CheckedReplay<O, A> {
  const source = openSource(input, limits);
  checkOrigin(game, source.fields);
  const { ticks, setup, meta } = source.fields;
  if (!isCount(ticks)) malformed('its ticks are not a whole number');
  checkTickLimit(ticks, limits);
  if (!isRecord(setup)) malformed('its setup is not an object');
  return {
    setup: game.setup(setup as O),
    ticks,
    meta: meta === undefined ? undefined : readMeta(meta),
    readLog: () => readLog(game, source, ticks),
  };
}

/** Both setups are as `game.setup` spells them. */
export function checkSetup(setup: unknown, expected: unknown): void {
  if (JSON.stringify(setup) !== JSON.stringify(expected)) {
    throw new GameError(
      'setup-mismatch',
      'The replay was played on a setup other than the expected',
    );
  }
}
