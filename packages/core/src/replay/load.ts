import { checkInteger, refuseOption } from '../checks';
import { GameError } from '../errors';
import { TICK, type Game, type Summary } from '../game';
import { addStep, afterTicks, keepsNextState, startRun, type Run } from '../run';
import type { Replay } from './format';
import { DEFAULT_LIMIT, DEFAULT_MAX_BYTES } from './limits';
import { readReplay, type CheckedReplay } from './read';
import { createStepper, type Stepper } from './steppers';

/** What a verifier demands of a replay. */
export interface VerifyOptions<Options> {
  /** The options that were handed out. Without it, the player chooses the setup. */
  readonly expect?: Options;
  /** Default: 1,000,000. */
  readonly maxTicks?: number;
  /** Default: 1,000,000. */
  readonly maxActions?: number;
  /** The largest input, checked before it is parsed. Default: 16 MB (2²⁴ bytes). */
  readonly maxBytes?: number;
}

/** The recomputed result, or why there is none. */
export type Verdict<GameSummary> =
  | { readonly ok: true; readonly summary: GameSummary; readonly ticks: number }
  | { readonly ok: false; readonly error: GameError };

const OWN_GAME_IDS = ['sliding-puzzle', 'snake', 'sokoban', 'star-war'];

/** Plays a replay strictly, telling `onEntry` of each entry. Returns the last state. */
function playThrough<O, S, A, M extends Summary>(
  game: Game<O, S, A, M>,
  replay: CheckedReplay<O, A>,
  onEntry?: (stepper: Stepper<S, A>, ticks: number, actions: A[]) => void,
): S {
  const stepper = createStepper(game, game.init(replay.setup));
  let ticks = 0;

  const apply = (action: A, entryIndex?: number): void => {
    const hasEnded = game.summary(stepper.glimpse()).outcome !== 'playing';
    if (hasEnded || !stepper.apply(action)) {
      const place = entryIndex === undefined ? `Tick ${ticks + 1}` : `log[${entryIndex}]`;
      throw hasEnded
        ? new GameError('action-after-end', `${place} comes after the end of the game`)
        : new GameError('action-without-effect', `${place} has no effect`);
    }
  };
  const tickUntil = (target: number): void => {
    for (; ticks < target; ticks++) apply(TICK as A);
  };

  const { log } = replay;
  for (let index = 0, read = 0; index < log.ticks.length; index++) {
    tickUntil(log.ticks[index]);
    const actions = new Array<A>(log.sizes[index]);
    for (let at = 0; at < actions.length; at++) actions[at] = replay.readAction(read++, index);
    for (const action of actions) apply(action, index);
    onEntry?.(stepper, ticks, actions);
  }
  tickUntil(replay.ticks);
  return stepper.state();
}

/**
 * Rebuilds a run, with its undo history, from a replay, its JSON or its encoded string.
 * Throws `GameError` for whatever `verifyReplay` would refuse under the same options.
 */
export function loadRun<O, S, A, M extends Summary>(
  game: Game<O, S, A, M>,
  input: Replay | string,
  options?: VerifyOptions<NoInfer<O>>,
): Run<O, S, A, M> {
  const replay = readExpected(game, input, options);
  let run: Run<O, S, A, M> = { ...startRun(game, replay.setup), meta: replay.meta };
  const last = playThrough(game, replay, (stepper, ticks, actions) => {
    const state = keepsNextState(run) ? stepper.state() : stepper.glimpse();
    run = addStep(ticks === run.ticks ? run : afterTicks(run, state, ticks), state, actions);
  });
  return afterTicks(run, last, replay.ticks);
}

function readExpected<O, S, A, M extends Summary>(
  game: Game<O, S, A, M>,
  input: unknown,
  options?: VerifyOptions<O>,
): CheckedReplay<O, A> {
  const { expect, maxTicks, maxActions, maxBytes } = options ?? {};
  const checkLimit = (name: string, limit: unknown): number =>
    checkInteger(name, limit, 0, Number.MAX_SAFE_INTEGER);
  const replay = readReplay(game, input, {
    maxTicks: checkLimit('maxTicks', maxTicks ?? DEFAULT_LIMIT),
    maxActions: checkLimit('maxActions', maxActions ?? DEFAULT_LIMIT),
    maxBytes: checkLimit('maxBytes', maxBytes ?? DEFAULT_MAX_BYTES),
    isShapeKnown: OWN_GAME_IDS.includes(game.id),
  });
  // Null is unset everywhere else. Here a server's failed look-up would let any setup pass.
  if (expect === null) refuseOption('expect', 'an object', expect);
  if (expect !== undefined && JSON.stringify(game.setup(expect)) !== JSON.stringify(replay.setup)) {
    throw new GameError(
      'setup-mismatch',
      'The replay was played on a setup other than the expected',
    );
  }
  return replay;
}

/**
 * Recomputes the result of an untrusted replay, its JSON or its encoded string. Never throws.
 * An unfinished game passes too, with the outcome `'playing'`.
 */
export function verifyReplay<O, S, A, M extends Summary>(
  game: Game<O, S, A, M>,
  input: unknown,
  options?: VerifyOptions<NoInfer<O>>,
): Verdict<M> {
  try {
    const replay = readExpected(game, input, options);
    return { ok: true, summary: game.summary(playThrough(game, replay)), ticks: replay.ticks };
  } catch (cause) {
    const error =
      cause instanceof GameError
        ? cause
        : new GameError('malformed-replay', 'The replay could not be read', { cause });
    return { ok: false, error };
  }
}
