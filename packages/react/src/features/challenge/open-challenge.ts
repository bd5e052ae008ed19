import type { Replay } from '@gamelets/core';
import { GameError } from '@gamelets/core/internal/errors';
import { UNTRUSTED_LIMITS } from '@gamelets/core/internal/replay/limits';
import { loadRun } from '@gamelets/core/internal/replay/load';
import { readReplay } from '@gamelets/core/internal/replay/read';
import { historyOf } from '@gamelets/core/internal/run';
import type { PlayerDefinition } from '../../player/definition';
import type { Options, RulesOf, RunOf } from '../../player/game-types';
import { paceOf } from '../../player/pace';
import { openPlayback } from '../../player/playback';
import { stableStringify, toGameError } from '../../player/values';
import type { ChallengeDefinition, GameRival, Rival } from './types';

/** A setup that the rules refuse is the link's fault, where `invalid-option` would blame the host. */
function setupOfChallenge(game: RulesOf, replay: Replay | string): Options {
  try {
    return Object(readReplay(game, replay, UNTRUSTED_LIMITS).setup);
  } catch (cause) {
    const { code, message } = toGameError(cause);
    throw code === 'invalid-option' ? new GameError('malformed-replay', message, { cause }) : cause;
  }
}

/** Ticks, or the moves since the last restart. */
function stepOf(run: RunOf): number {
  if (paceOf(run.game).runsByItself) return run.ticks;
  let moves = 0;
  for (let step = historyOf(run).done; step?.actions; step = step.next)
    moves += step.actions.length;
  return moves;
}

/** The game of a rival's replay. Throws `GameError` if it is broken or isn't the host's game. */
export function openChallenge(
  { game, takesAnyChallenge }: PlayerDefinition & ChallengeDefinition,
  given: Options,
  replay: Replay | string,
): { options: Options; rival: Rival } {
  const options = setupOfChallenge(game, replay);
  const seed = 'seed' in options && { seed: options.seed };
  const takesAny = takesAnyChallenge && stableStringify(given) === stableStringify({});
  if (
    !takesAny &&
    stableStringify(game.setup({ ...given, ...seed })) !== stableStringify(options)
  ) {
    throw new GameError(
      'setup-mismatch',
      'The challenge was played with other options than this game has',
    );
  }
  const playback = openPlayback(game, replay);
  const summary = game.summary(loadRun(game, replay).state);
  let last: GameRival | undefined;
  function beside(run: RunOf): GameRival {
    playback.seek(stepOf(run));
    if (!last || last.state !== playback.state()) last = { state: playback.state(), summary };
    return last;
  }
  return { options, rival: { summary, beside } };
}
