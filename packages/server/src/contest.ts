// Checks what the host gives, and works out the limits that follow from it.
import { GameError, type Summary } from '@gamelets/core';
import { checkInteger, givenOptions, isSet, refuseOption } from '@gamelets/core/internal/checks';
import type { TimedOptions } from '@gamelets/core/internal/timed';
import type { RefereeOptions } from './types';

const MIN_SECRET_LENGTH = 32;
const MAX_PLAYER_LENGTH = 256;
const MINUTE_MS = 60_000;
/** Beyond a time limit: for pauses, and for the way to the server. */
const GRACE_MS = 5 * MINUTE_MS;
const UNTIMED_LIFETIME_MS = 60 * MINUTE_MS;
/** A game may quicken as it goes, so its first tick is no bound. None of ours ticks faster. */
const SHORTEST_TICK_MS = 10;

export interface Contest<Options> {
  readonly secret: string;
  /** The checked options. A seed among them is only the game's default. */
  readonly setup: Options;
  readonly hasSeed: boolean;
  /** Whether a lost game is no entry. */
  readonly needsWin: boolean;
  readonly lifetimeMs: number;
  readonly maxTicks: number;
}

/** Nothing that a failed look-up gives may become a default: with no target, a loss would pass. */
function checkSetup<O>(game: { setup(options: O): O }, options: O): O {
  if (Object.prototype.toString.call(options) !== '[object Object]') {
    refuseOption('options', 'a plain object ({} for the defaults)', options);
  }
  // As JSON, which is how a replay holds it.
  const setup = JSON.parse(JSON.stringify(game.setup(options)));
  for (const [name, value] of Object.entries(options as object)) {
    if (name === 'seed') {
      refuseOption('options.seed', 'left out (for one game for all, write issue({ seed }))', value);
    }
    if (value === undefined || (value === null && setup[name] !== null)) {
      refuseOption(`options.${name}`, 'given a value, or left out', value);
    }
  }
  return setup;
}

export function checkContest<O, S, A, M extends Summary>(
  terms: RefereeOptions<O, S, A, M>,
): Contest<O> {
  const given = givenOptions(terms, ['game', 'options', 'secret', 'spend', 'lifetimeMs']);
  const { game, options, secret, spend } = given;
  if (typeof game?.setup !== 'function') {
    refuseOption('game', 'rules, such as snake from @gamelets/core', game);
  }
  if (typeof secret !== 'string' || secret.length < MIN_SECRET_LENGTH) {
    // The value stays out of the message, and so out of the host's logs.
    throw new GameError(
      'invalid-option',
      `secret must be ${MIN_SECRET_LENGTH} or more random characters. Make one with: openssl rand -hex 32`,
    );
  }
  if (typeof spend !== 'function') {
    refuseOption('spend', 'a function that records an entry, once for each ticketId', spend);
  }

  const setup = checkSetup<O>(game, options);
  const { timeLimitMs, targetScore } = setup as TimedOptions;
  const lifetimeMs = checkInteger(
    'lifetimeMs',
    given.lifetimeMs ?? (timeLimitMs ? timeLimitMs + GRACE_MS : UNTIMED_LIFETIME_MS),
    (timeLimitMs ?? 0) + 1,
    Number.MAX_SAFE_INTEGER,
  );
  const tickMs = Math.min(SHORTEST_TICK_MS, game.tickMs?.(game.init(setup)) ?? Infinity);
  return {
    secret,
    setup,
    hasSeed: 'seed' in Object(setup),
    // Where the lowest score is best, losing at once would top the list.
    needsWin: isSet(targetScore) || game.best === 'lowest',
    lifetimeMs,
    maxTicks: Math.ceil(lifetimeMs / tickMs),
  };
}

/** Players are spelt as text, so that `7` from a table and `'7'` from a cookie are one. */
export function checkPlayer(player: unknown): string | undefined {
  if (player === undefined) return undefined;
  const isText = typeof player === 'string' && player !== '' && player.length <= MAX_PLAYER_LENGTH;
  return isText || Number.isSafeInteger(player)
    ? String(player)
    : refuseOption('player', `a whole number, or 1 to ${MAX_PLAYER_LENGTH} characters`, player);
}
