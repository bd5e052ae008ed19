import { checkChoice, isRecord, quote } from '../checks';
import { GameError } from '../errors';
import type { Game, Summary } from '../game';
import { UNTRUSTED_LIMITS, readLimits } from './limits';
import { playThrough } from './play-through';
import { checkSetup, readReplay } from './read';

/** What a verifier demands of a replay. */
export interface VerifyOptions<Options> {
  /** The options that were handed out, or `{}` for the defaults. No field may be `undefined`. */
  readonly expect: Options;
  /** Default: 200,000. */
  readonly maxTicks?: number;
  /** Default: 100,000. */
  readonly maxActions?: number;
  /** The largest input, checked before it is parsed. Default: 1 MB (2²⁰ bytes). */
  readonly maxBytes?: number;
}

/** The recomputed result of a finished game, or why there is none. */
export type Verdict<GameSummary> =
  | {
      readonly ok: true;
      /** The game's figures at its end. */
      readonly summary: GameSummary;
      /** How many ticks ran. */
      readonly ticks: number;
      /** The game's own time: the sum of its ticks' lengths. It is 0 in a puzzle. */
      readonly durationMs: number;
      /** Whether the replay says that a hint was used. This is the client's own word. */
      readonly assisted: boolean;
    }
  | { readonly ok: false; readonly error: GameError };

const OPTION_NAMES = ['expect', 'maxTicks', 'maxActions', 'maxBytes'];
const HOW_TO_EXPECT =
  'Write verifyReplay(game, replay, { expect: options }) with the options that you handed out, ' +
  'or { expect: {} } for the defaults. To read a replay of any setup, call loadRun';

function refuse(message: string, cause?: unknown): never {
  throw new GameError('invalid-option', message, { cause });
}

/** The setup that `options` demand. Nothing that a failed look-up gives may become a default. */
function expectedSetup<O>(game: { setup(options: O): O }, options: VerifyOptions<O>): O {
  if (!isRecord(options)) refuse(`expect is missing. ${HOW_TO_EXPECT}`);
  const { expect } = options;
  // A promise or a Map has no fields, so it would read as the default options.
  const kind = Object.prototype.toString.call(expect).slice('[object '.length, -1);
  if (kind !== 'Object') {
    refuse(`expect is ${isRecord(expect) ? `a ${kind}` : quote(expect)}. ${HOW_TO_EXPECT}`);
  }
  for (const name of Object.keys(options)) checkChoice('An option', name, OPTION_NAMES);

  let setup: O;
  try {
    setup = game.setup(expect);
  } catch (cause) {
    refuse(`expect is not a setup of this game: ${(cause as Error).message}`, cause);
  }
  for (const name in expect) {
    const value = expect[name];
    // A setup that keeps a null gives it a meaning of its own.
    if (value === undefined || (value === null && setup[name] !== null)) {
      refuse(`expect.${name} is ${value}. Give it a value, or leave it out for the default`);
    }
  }
  return setup;
}

/**
 * Recomputes the result of an untrusted replay, its JSON or its encoded string. Never throws.
 * Only a finished game of the expected setup passes, won or lost.
 */
export function verifyReplay<O, S, A, M extends Summary>(
  game: Game<O, S, A, M>,
  input: unknown,
  options: VerifyOptions<NoInfer<O>>,
): Verdict<M> {
  try {
    const setup = expectedSetup(game, options);
    const replay = readReplay(game, input, readLimits(options, UNTRUSTED_LIMITS));
    checkSetup(replay.setup, setup);
    const { state, durationMs } = playThrough(game, replay);
    const summary = game.summary(state);
    if (summary.outcome === 'playing') {
      throw new GameError('unfinished', 'The replay stops before the end of the game');
    }
    const assisted = replay.meta?.assisted ?? false;
    return { ok: true, summary, ticks: replay.ticks, durationMs, assisted };
  } catch (cause) {
    const error =
      cause instanceof GameError
        ? cause
        : new GameError('malformed-replay', 'The replay could not be read', { cause });
    return { ok: false, error };
  }
}
