import { isCount, isRecord, quote } from '../checks';
import { GameError } from '../errors';
import { isTick, type Game, type Summary } from '../game';
import type { RunMeta } from '../run';
import { malformed } from './bits';
import { decodeReplay, isEncoded, parseJson } from './encoding';
import { REPLAY_FORMAT, type Replay } from './format';
import { checkObjectSize, checkTextSize, checkTickLimit, type Limits } from './limits';
import { checkLog } from './log';

function unwrap(input: unknown, limits: Limits): unknown {
  if (typeof input !== 'string') return input;
  checkTextSize(input);
  const text = input.trim();
  return isEncoded(text) ? decodeReplay(text, limits) : parseJson(text);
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

/** Checks all that can be checked without playing. Actions are left to `readAction`. */
export function readReplay<O, S, A, M extends Summary>(
  game: Game<O, S, A, M>,
  input: unknown,
  limits: Limits,
): Replay<O> {
  const replay = unwrap(input, limits);
  if (!isRecord(replay)) malformed('it is not an object');
  checkOrigin(game, replay);
  const { setup, log, ticks, meta } = replay;
  if (!isCount(ticks)) malformed('its ticks are not a whole number');
  checkTickLimit(ticks, limits);
  if (!Array.isArray(log)) malformed('its log is not an array');
  const actions = checkLog(log, ticks, limits);
  if (replay === input) checkObjectSize(replay, actions);
  if (!isRecord(setup)) malformed('its setup is not an object');
  return {
    format: REPLAY_FORMAT,
    game: game.id,
    rulesVersion: game.rulesVersion,
    setup: game.setup(setup as O),
    log,
    ticks,
    ...(meta !== undefined && { meta: readMeta(meta) }),
  };
}

export function readAction<A>(
  game: { parseAction(input: unknown): A },
  input: unknown,
  entryIndex: number,
): A {
  if (isTick(input)) {
    throw new GameError('tick-as-action', `log[${entryIndex}] passes a tick as an action`);
  }
  try {
    return game.parseAction(input);
  } catch (error) {
    return malformed(`log[${entryIndex}]: ${(error as Error).message}`);
  }
}
