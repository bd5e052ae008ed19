import {
  encodeReplay,
  GameError,
  startRun,
  toReplay,
  verifyReplay,
  type Game,
  type GameErrorCode,
  type Summary,
} from '@gamelets/core';
import { checkSeed, givenOptions, refuseOption } from '@gamelets/core/internal/checks';
import { UNTRUSTED_LIMITS } from '@gamelets/core/internal/replay/limits';
import { readReplay } from '@gamelets/core/internal/replay/read';
import { checkContest, checkPlayer } from './contest';
import { createTokens } from './tokens';
import type { Referee, RefereeOptions, RefereeVerdict } from './types';

function refuse(code: GameErrorCode, message: string, details?: object): RefereeVerdict<never> {
  return { ok: false, error: Object.assign(new GameError(code, message), details) };
}

/** Encodes a verified replay afresh, so that nothing else that its sender put in it is stored or shown. */
function rewrite<O, S, A, M extends Summary>(
  game: Game<O, S, A, M>,
  input: unknown,
  maxTicks: number,
): string {
  const { setup, ticks, readLog } = readReplay(game, input, { ...UNTRUSTED_LIMITS, maxTicks });
  const log = readLog().map((entry) => [entry.ticks, ...entry.actions] as const);
  return encodeReplay({ ...toReplay(startRun(game, setup)), log, ticks });
}

/** Makes the referee of one contest. Throws `GameError` for a missing, unknown or bad option. */
export function createReferee<O, S, A, M extends Summary>(
  terms: RefereeOptions<O, S, A, M>,
): Referee<O, M> {
  const { secret, setup, hasSeed, needsWin, lifetimeMs, maxTicks } = checkContest(terms);
  const { game, spend } = terms;
  const tokens = createTokens(secret, JSON.stringify([game.id, game.rulesVersion, setup]));
  const optionsWith = (seed?: string): O => structuredClone(hasSeed ? { ...setup, seed } : setup);

  return {
    async issue(request = {}) {
      const given = givenOptions(request, hasSeed ? ['player', 'seed'] : ['player']);
      const seed = hasSeed ? checkSeed(given.seed ?? crypto.randomUUID()) : undefined;
      const token = await tokens.sign({
        ticketId: crypto.randomUUID(),
        issuedAt: Date.now(),
        player: checkPlayer(given.player),
        seed,
      });
      return { token, options: optionsWith(seed) };
    },

    async judge(token, input, sender = {}) {
      const sentBy = checkPlayer(givenOptions(sender, ['player']).player);
      const claims = await tokens.read(token);
      if (!claims) return refuse('bad-ticket', 'The ticket was not issued for this contest');
      const { ticketId, issuedAt, seed, player = sentBy } = claims;
      if (sentBy !== undefined && sentBy !== player) {
        return refuse('bad-ticket', 'The ticket was issued to another player');
      }
      const ageMs = Date.now() - issuedAt;
      if (ageMs > lifetimeMs) {
        return refuse('ticket-expired', `The ticket has expired: it lasted ${lifetimeMs / 1000} s`);
      }

      const verdict = verifyReplay(game, input, { expect: optionsWith(seed), maxTicks });
      if (!verdict.ok) return verdict;
      const { summary, durationMs, assisted } = verdict;
      if (durationMs > 0 && durationMs > ageMs) {
        const message = `The game takes ${durationMs} ms, but its ticket is only ${ageMs} ms old`;
        return refuse('too-fast', message);
      }
      if (assisted) return refuse('assisted', 'The game was played with help');
      if (needsWin && summary.outcome !== 'won') return refuse('lost', 'The game was not won');

      const replay = rewrite(game, input, maxTicks);
      const entry = { ticketId, player, summary, replay, durationMs, issuedAt };
      const isRecorded = await spend(entry);
      // A driver's result object is truthy even where no row went in.
      if (typeof isRecorded !== 'boolean') {
        refuseOption('The answer of spend', 'true or false: whether a row went in', isRecorded);
      }
      return isRecorded
        ? { ok: true, ...entry }
        : refuse('ticket-spent', 'The ticket or its player has an entry already', { ticketId });
    },
  };
}
