import type { Replay } from '@gamelets/core';
import { GameError } from '@gamelets/core/internal/errors';
import { UNTRUSTED_LIMITS } from '@gamelets/core/internal/replay/limits';
import { loadRun } from '@gamelets/core/internal/replay/load';
import { readReplay } from '@gamelets/core/internal/replay/read';
import { historyOf } from '@gamelets/core/internal/run';
import type { Options, RulesOf, RunOf } from '../../player/game-types';
import { paceOf } from '../../player/pace';
import { openPlayback } from '../../player/playback';
import type { PlayerState } from '../../player/state';
import { toGameError } from '../../player/values';
import { isOnOffer, type Offer } from './choices';
import type { ChallengeTypes, GameRival, Rival } from './types';

const FADE_MS = 1000;
/** Few enough for an artist to keep a picture of each. */
const FADE_STEPS = 10;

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

/** A puzzle's rival stays where they finished. */
function opacityAfter({ game, state }: RunOf, stepsGone: number): number {
  const faded = (Math.max(0, stepsGone) * (game.tickMs?.(state) ?? 0)) / FADE_MS;
  return Math.max(0, Math.round((1 - faded) * FADE_STEPS) / FADE_STEPS);
}

/** The game of a rival's replay. Throws `GameError` if it is broken or isn't on offer. */
export function openChallenge(
  definition: PlayerState<ChallengeTypes>['definition'],
  offer: Offer,
  replay: Replay | string,
): { options: Options; rival: Rival } {
  const { game } = definition;
  const options = setupOfChallenge(game, replay);
  if (!isOnOffer(definition, offer, options)) {
    throw new GameError(
      'setup-mismatch',
      'The challenge was played with options that this game neither has nor offers',
    );
  }
  const playback = openPlayback(game, replay);
  const theirs = loadRun(game, replay);
  const summary = game.summary(theirs.state);
  let last: GameRival | undefined;
  function beside(run: RunOf): GameRival {
    const step = stepOf(run);
    playback.seek(step);
    const [state, opacity] = [playback.state(), opacityAfter(theirs, step - playback.length)];
    if (!last || last.state !== state || last.opacity !== opacity)
      last = { state, summary, opacity };
    return last;
  }
  return { options, rival: { summary, isAssisted: !!theirs.meta?.assisted, beside } };
}
