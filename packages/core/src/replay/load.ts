import { checkInteger } from '../checks';
import { GameError } from '../errors';
import { TICK, type Game, type Summary } from '../game';
import { addStep, afterTicks, startRun, type Run } from '../run';
import type { Replay } from './format';
import { DEFAULT_LIMIT } from './limits';
import { readAction, readReplay } from './read';

/** What a verifier demands of a replay. */
export interface VerifyOptions<Options> {
  /** The options that were handed out. Without it, the player chooses the setup. */
  readonly expect?: Options;
  /** Default: 1,000,000. */
  readonly maxTicks?: number;
  /** Default: 1,000,000. */
  readonly maxActions?: number;
}

/** The recomputed result, or why there is none. */
export type Verdict<GameSummary> =
  | { readonly ok: true; readonly summary: GameSummary; readonly ticks: number }
  | { readonly ok: false; readonly error: GameError };

/** Plays a replay strictly, telling `onEntry` of each entry. Returns the last state. */
function playThrough<O, S, A, M extends Summary>(
  game: Game<O, S, A, M>,
  replay: Replay<O>,
  onEntry?: (state: S, ticks: number, actions: A[]) => void,
): S {
  let state = game.init(replay.setup);
  let ticks = 0;

  const apply = (action: A, entryIndex?: number): void => {
    const hasEnded = game.summary(state).outcome !== 'playing';
    const next = hasEnded ? state : game.reduce(state, action);
    if (next === state) {
      const place = entryIndex === undefined ? `Tick ${ticks + 1}` : `log[${entryIndex}]`;
      throw hasEnded
        ? new GameError('action-after-end', `${place} comes after the end of the game`)
        : new GameError('action-without-effect', `${place} has no effect`);
    }
    state = next;
  };
  const tickUntil = (target: number): void => {
    for (; ticks < target; ticks++) apply(TICK as A);
  };

  for (const [index, entry] of replay.log.entries()) {
    tickUntil(entry[0]);
    const actions = entry.slice(1).map((input) => readAction(game, input, index));
    for (const action of actions) apply(action, index);
    onEntry?.(state, ticks, actions);
  }
  tickUntil(replay.ticks);
  return state;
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
  const last = playThrough(game, replay, (state, ticks, actions) => {
    run = addStep(ticks === run.ticks ? run : afterTicks(run, state, ticks), state, actions);
  });
  return afterTicks(run, last, replay.ticks);
}

function readExpected<O, S, A, M extends Summary>(
  game: Game<O, S, A, M>,
  input: unknown,
  { expect, maxTicks = DEFAULT_LIMIT, maxActions = DEFAULT_LIMIT }: VerifyOptions<O> = {},
): Replay<O> {
  const replay = readReplay(game, input, {
    maxTicks: checkInteger('maxTicks', maxTicks, 0, Number.MAX_SAFE_INTEGER),
    maxActions: checkInteger('maxActions', maxActions, 0, Number.MAX_SAFE_INTEGER),
  });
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
