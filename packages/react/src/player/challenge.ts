import type { Replay } from '@gamelets/core';
import { GameError } from '@gamelets/core/internal/errors';
import { UNTRUSTED_LIMITS } from '@gamelets/core/internal/replay/limits';
import { loadRun } from '@gamelets/core/internal/replay/load';
import { readReplay } from '@gamelets/core/internal/replay/read';
import type { Options, RulesOf } from './game-types';
import { openPlayback } from './playback';
import type { Arrangement, FrameConfig } from './state';
import { keyOf, toGameError } from './values';

/** A setup that the rules refuse is the link's fault, where `invalid-option` would blame the host. */
function setupOfChallenge(game: RulesOf, replay: Replay | string): Options {
  try {
    return Object(readReplay(game, replay, UNTRUSTED_LIMITS).setup);
  } catch (cause) {
    const { code, message } = toGameError(cause);
    throw code === 'invalid-option' ? new GameError('malformed-replay', message, { cause }) : cause;
  }
}

/** The game of a rival's replay. Throws `GameError` if it is broken or isn't the host's game. */
export function arrangeChallenge(
  game: RulesOf,
  given: Options,
  replay: Replay | string,
  { takesAnyChallenge }: FrameConfig,
): Arrangement {
  const options = setupOfChallenge(game, replay);
  const seed = 'seed' in options && { seed: options.seed };
  const takesAny = takesAnyChallenge && keyOf(given) === keyOf({});
  if (!takesAny && keyOf(game.setup({ ...given, ...seed })) !== keyOf(options)) {
    throw new GameError(
      'setup-mismatch',
      'The challenge was played with other options than this game has',
    );
  }
  const playback = openPlayback(game, replay);
  const rival = {
    summary: game.summary(loadRun(game, replay).state),
    stateAt(step: number) {
      playback.seek(step);
      return playback.state();
    },
  };
  return { options, occasion: { rival } };
}
