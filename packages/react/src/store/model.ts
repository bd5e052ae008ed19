import { GameError, startRun, type Game, type Summary } from '@gamelets/core';
import type { EngineState, Model, Source } from './engine-types';
import { deal, definedOnly, describeRun } from './setups';
import type { GameSettings, GameStatus } from './types';

/** What any move of the player's cancels. */
export const NO_HELP = { help: undefined, hinted: undefined, solver: undefined };

/** What every new run clears. */
export const UNPLAYED = {
  ...NO_HELP,
  hasStarted: false,
  isResumed: false,
  isAssisted: false,
  isNewBest: false,
  error: undefined,
  watched: undefined,
  whenLoaded: undefined,
};

export function toGameError(cause: unknown, code: GameError['code'] = 'load-failed'): GameError {
  return cause instanceof GameError ? cause : new GameError(code, String(cause), { cause });
}

/** Real-time games have one, and so does a puzzle whose board is left to the player. */
export function hasStartScreen<O, S, A, M extends Summary>({
  run,
  given,
}: Pick<Model<O, S, A, M>, 'run' | 'given'>): boolean {
  return (
    !!run.game.tickMs || ('seed' in Object(run.setup) && Object.keys(given as object).length === 0)
  );
}

/** A puzzle may be handed over already solved. */
export function statusOfRun<O, S, A, M extends Summary>(
  { run }: Pick<Model<O, S, A, M>, 'run'>,
  paused?: boolean,
): GameStatus {
  const { outcome } = run.game.summary(run.state);
  return outcome === 'playing' && paused ? 'paused' : outcome;
}

/**
 * The model for the host's options. Before mount it draws no seed, so that server and client
 * render alike; the board stays covered until then.
 */
export function openModel<O, S, A, M extends Summary>(
  game: Game<O, S, A, M>,
  source: Source<O>,
  settings: GameSettings<O, A, M>,
  isMounted?: boolean,
): Omit<Model<O, S, A, M>, 'records'> {
  try {
    if (source instanceof GameError) throw source;
    const given = definedOnly(source as O);
    const dealt = isMounted ? deal(game, given) : describeRun(startRun(game, given), given);
    const model = { ...UNPLAYED, ...dealt, given, chosen: undefined };
    const { paused, storageKey, defaultSave } = settings;
    const isWaiting = !source || storageKey || defaultSave;
    if (!isWaiting && hasStartScreen(model)) return { ...model, runStatus: 'ready' };
    const isCovered = isWaiting || (dealt.isSeedDrawn && !isMounted);
    return { ...model, runStatus: isCovered ? 'loading' : statusOfRun(model, paused) };
  } catch (cause) {
    // Without options the game itself is at fault, and there is no board to fall back on.
    if (!source) throw cause;
    const error = toGameError(cause, 'invalid-option');
    return { ...openModel(game, null, settings), runStatus: 'error', error };
  }
}

export function derive<O, S, A, M extends Summary>(
  model: Model<O, S, A, M>,
): EngineState<O, S, A, M> {
  const { run, guest } = model;
  const status = guest?.status ?? model.runStatus;
  const state = guest?.state ?? run.state;
  const isPlayable = !guest && status === 'playing';
  const snapshot = {
    status,
    state,
    summary: run.game.summary(state),
    canUndo: isPlayable && run.canUndo,
    canRedo: isPlayable && run.canRedo,
  };
  return { ...model, ...snapshot, snapshot, mode: guest?.mode ?? 'play' };
}

export function betterOf(
  { best }: { best: 'highest' | 'lowest' },
  a: number | null | undefined,
  b: number | null | undefined,
): number | null {
  if (a == null || b == null) return a ?? b ?? null;
  return best === 'highest' ? Math.max(a, b) : Math.min(a, b);
}

/** The records once a run has ended. Where fewest is best, only a win counts. */
export function recordResult<O, S, A, M extends Summary>(
  { run, records, recordKey, isAssisted }: Model<O, S, A, M>,
  { outcome, score }: Summary,
): Partial<Model<O, S, A, M>> {
  if (run.game.best === 'lowest' && outcome !== 'won') return {};
  const before = records[recordKey];
  const best = betterOf(run.game, before, isAssisted ? null : score);
  return {
    records: { ...records, [recordKey]: best },
    isNewBest: before != null && best !== before,
  };
}
