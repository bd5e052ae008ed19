import {
  encodeReplay,
  GameError,
  loadRun,
  toReplay,
  verifyReplay,
  type GameErrorCode,
  type Summary,
} from '@gamelets/core';
import { checkSeed, givenOptions, refuseOption } from '@gamelets/core/internal/checks';
import { checkContest, checkPlayer } from './contest';
import { createTokens } from './tokens';
import type { Referee, RefereeOptions, RefereeVerdict } from './types';

function refuse(code: GameErrorCode, message: string, details?: object): RefereeVerdict<never> {
  return { ok: false, error: Object.assign(new GameError(code, message), details) };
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

      const demands = { expect: optionsWith(seed), maxTicks };
      const verdict = verifyReplay(game, input, demands);
      if (!verdict.ok) return verdict;
      const { summary, durationMs, assisted } = verdict;
      if (durationMs > 0 && durationMs > ageMs) {
        const message = `The game takes ${durationMs} ms, but its ticket is only ${ageMs} ms old`;
        return refuse('too-fast', message);
      }
      if (assisted) return refuse('assisted', 'The game was played with help');
      if (needsWin && summary.outcome !== 'won') return refuse('lost', 'The game was not won');

      // Written afresh, so that nothing else that the sender put in it is stored or shown.
      const played = toReplay(loadRun(game, input as string, demands));
      const replay = encodeReplay({ ...played, meta: undefined });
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
