import { refuseOption } from '../checks';
import type { Game, Summary } from '../game';
import { addStep, afterTicks, keepsNextState, startRun, type Run } from '../run';
import type { Replay } from './format';
import { LOAD_LIMITS, readLimits } from './limits';
import { playThrough } from './play-through';
import { checkSetup, readReplay } from './read';

/** What `loadRun` demands of a replay. */
export interface LoadOptions<Options> {
  /** The options that the replay must have been played with. Default: any. */
  readonly expect?: Options;
  /** Default: 1,000,000. */
  readonly maxTicks?: number;
  /** Default: 1,000,000. */
  readonly maxActions?: number;
  /** The largest input, checked before it is parsed. Default: 16 MB (2²⁴ bytes). */
  readonly maxBytes?: number;
}

/**
 * Rebuilds a run, with its undo history, from a replay, its JSON or its encoded string.
 * Throws `GameError` for illegal play. Any setup passes, and so does an unfinished game: to accept
 * a score, call `verifyReplay`.
 */
export function loadRun<O, S, A, M extends Summary>(
  game: Game<O, S, A, M>,
  input: Replay | string,
  options?: LoadOptions<NoInfer<O>>,
): Run<O, S, A, M> {
  const { expect, ...limits } = options ?? {};
  if (expect === null) refuseOption('expect', 'an object', expect);
  const replay = readReplay(game, input, readLimits(limits, LOAD_LIMITS));
  if (expect !== undefined) checkSetup(replay.setup, game.setup(expect));

  let run: Run<O, S, A, M> = { ...startRun(game, replay.setup), meta: replay.meta };
  const last = playThrough(game, replay, (stepper, ticks, actions) => {
    const state = keepsNextState(run) ? stepper.state() : stepper.glimpse();
    run = addStep(ticks === run.ticks ? run : afterTicks(run, state, ticks), state, actions);
  });
  return afterTicks(run, last.state, replay.ticks);
}
