import { isCount, isRecord, quote } from '../checks';
import { GameError } from '../errors';
import { isTick, type Game, type Summary } from '../game';
import type { RunMeta } from '../run';
import { malformed } from './bits';
import { encodedSource, isEncoded } from './decoding';
import { REPLAY_FORMAT } from './format';
import { checkTextSize, checkTickLimit, type Limits } from './limits';
import type { Log } from './log';
import { jsonSource, objectSource, type Source } from './source';

/** A replay that has passed every check that needs no play. */
export interface CheckedReplay<Options, Action> {
  readonly setup: Options;
  readonly ticks: number;
  readonly meta?: RunMeta;
  readonly log: Log;
  /** Checks the action at `index` of `log.actions`, which is in the entry `entryIndex`. */
  readAction(index: number, entryIndex: number): Action;
}

function open(input: unknown, limits: Limits): Source {
  if (typeof input !== 'string') return objectSource(input, limits);
  checkTextSize(input, limits);
  const text = input.trim();
  return isEncoded(text) ? encodedSource(text, limits) : jsonSource(text, limits);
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
): CheckedReplay<O, A> {
  const source = open(input, limits);
  checkOrigin(game, source.fields);
  const { ticks } = source.fields;
  if (!isCount(ticks)) malformed('its ticks are not a whole number');
  checkTickLimit(ticks, limits);
  const log = source.readLog(ticks);
  const { setup, meta } = source.fields;
  if (!isRecord(setup)) malformed('its setup is not an object');

  // A dictionary's action is opened once, or one huge action could be paid for a million times.
  const opened = new Map<unknown, A>();
  return {
    setup: game.setup(setup as O),
    ticks,
    meta: meta === undefined ? undefined : readMeta(meta),
    log,
    readAction(index, entryIndex) {
      const logged = log.actions[index];
      if (!source.hasDictionary) return checkAction(game, source.openAction(logged), entryIndex);
      if (!opened.has(logged))
        opened.set(logged, checkAction(game, source.openAction(logged), entryIndex));
      return opened.get(logged) as A;
    },
  };
}

function checkAction<A>(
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

/** Both setups are as `game.setup` spells them. */
export function checkSetup(setup: unknown, expected: unknown): void {
  if (JSON.stringify(setup) !== JSON.stringify(expected)) {
    throw new GameError(
      'setup-mismatch',
      'The replay was played on a setup other than the expected',
    );
  }
}
