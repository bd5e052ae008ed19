import { isTick, type Game, type Summary } from './game';

/** One undo step, in a list that runs newest first. A step without actions is a restart. */
export interface Step<Action> {
  readonly ticks: number;
  readonly actions?: readonly Action[];
  readonly next?: Step<Action>;
}

interface Checkpoint<State> {
  readonly depth: number;
  readonly state: State;
}

interface History<State, Action> {
  readonly done?: Step<Action>;
  readonly undone?: Step<Action>;
  readonly depth: number;
  /** Oldest first, from the first state on. */
  readonly checkpoints: readonly Checkpoint<State>[];
}

/** What a player's client says about a run. It is restored on load and proves nothing. */
export interface RunMeta {
  /** Whether a hint was used. */
  readonly assisted?: boolean;
  /** Time spent playing, without pauses. */
  readonly elapsedMs?: number;
}

/** One play of a game from its start: a pure value, changed only through the run functions. */
export interface Run<Options, State, Action, GameSummary extends Summary = Summary> {
  /** The rules in play. */
  readonly game: Game<Options, State, Action, GameSummary>;
  /** The checked options that the run began with. */
  readonly setup: Options;
  /** The present state. */
  readonly state: State;
  /** How many ticks have run. */
  readonly ticks: number;
  /** Whether `undo` would change anything. */
  readonly canUndo: boolean;
  /** Whether `redo` would change anything. */
  readonly canRedo: boolean;
  /** The notes of the replay that the run was loaded from, if it had any. */
  readonly meta?: RunMeta;
  /** Bookkeeping, which may change in any release. */
  readonly internal: unknown;
}

const CHECKPOINT_STEPS = 32;
const CHECKPOINTS_PER_DOUBLING = 8;

export function historyOf<O, S, A, M extends Summary>(run: Run<O, S, A, M>): History<S, A> {
  return run.internal as History<S, A>;
}

/**
 * Checkpoints thin out with age, so a run holds O(log n) states and undo replays few steps.
 * `depth & -depth` is the largest power of two that divides `depth`.
 */
function withCheckpoint<S>(
  checkpoints: readonly Checkpoint<S>[],
  depth: number,
  state: S,
): readonly Checkpoint<S>[] {
  if (depth % CHECKPOINT_STEPS !== 0) return checkpoints;
  const kept = checkpoints.filter(
    (old) =>
      old.depth === 0 ||
      depth - old.depth <= 2 * CHECKPOINTS_PER_DOUBLING * (old.depth & -old.depth),
  );
  return [...kept, { depth, state }];
}

function advance<O, S, A, M extends Summary>(
  { game, setup, meta }: Pick<Run<O, S, A, M>, 'game' | 'setup' | 'meta'>,
  state: S,
  ticks: number,
  history: History<S, A>,
): Run<O, S, A, M> {
  const canUndo = !game.tickMs && !!history.done && game.summary(state).outcome === 'playing';
  const canRedo = !!history.undone;
  return { game, setup, state, ticks, canUndo, canRedo, meta, internal: history };
}

function applyStep<O, S, A, M extends Summary>(
  run: Run<O, S, A, M>,
  state: S,
  { actions }: Step<A>,
): S {
  return actions
    ? actions.reduce((reached, action) => run.game.reduce(reached, action), state)
    : historyOf(run).checkpoints[0].state;
}

export function afterTicks<O, S, A, M extends Summary>(
  run: Run<O, S, A, M>,
  state: S,
  ticks: number,
): Run<O, S, A, M> {
  return advance(run, state, ticks, historyOf(run));
}

/** Whether the next step's state stays in the history, as a checkpoint. */
export function keepsNextState<O, S, A, M extends Summary>(run: Run<O, S, A, M>): boolean {
  return !run.game.tickMs && (historyOf(run).depth + 1) % CHECKPOINT_STEPS === 0;
}

export function addStep<O, S, A, M extends Summary>(
  run: Run<O, S, A, M>,
  state: S,
  actions?: readonly A[],
  undone?: Step<A>,
): Run<O, S, A, M> {
  const { done, depth, checkpoints } = historyOf(run);
  return advance(run, state, run.ticks, {
    done: { ticks: run.ticks, actions, next: done },
    undone,
    depth: depth + 1,
    checkpoints: run.game.tickMs ? checkpoints : withCheckpoint(checkpoints, depth + 1, state),
  });
}

/** Begins a run. Throws `GameError` for bad options. */
export function startRun<O, S, A, M extends Summary>(
  game: Game<O, S, A, M>,
  options?: NoInfer<O>,
): Run<O, S, A, M> {
  const setup = game.setup(options);
  const state = game.init(setup);
  return advance({ game, setup }, state, 0, { depth: 0, checkpoints: [{ depth: 0, state }] });
}

/** `play` for a list, which may be longer than a call's arguments can be. */
export function playAll<O, S, A, M extends Summary>(
  run: Run<O, S, A, M>,
  actions: readonly A[],
): Run<O, S, A, M> {
  const { game } = run;
  let { state } = run;
  let played: A[] | undefined;
  for (const action of actions) {
    const next = game.reduce(state, action);
    if (next === state) continue;
    if (isTick(action)) {
      if (played) run = addStep(run, state, played);
      played = undefined;
      run = afterTicks(run, next, run.ticks + 1);
    } else {
      // The parsed copy is logged, so that a caller's extra fields and later edits stay out.
      const parsed = game.parseAction(action);
      if (played) played.push(parsed);
      else played = [parsed];
    }
    state = next;
  }
  return played ? addStep(run, state, played) : run;
}

/** Plays actions as one undo step. Those without effect are dropped. */
export function play<O, S, A, M extends Summary>(
  run: Run<O, S, A, M>,
  ...actions: NoInfer<A>[]
): Run<O, S, A, M> {
  return playAll(run, actions);
}

/** Takes back one step. Does nothing in a real-time game or after the end. */
export function undo<O, S, A, M extends Summary>(run: Run<O, S, A, M>): Run<O, S, A, M> {
  const history = historyOf(run);
  if (!run.canUndo || !history.done) return run;
  const done = history.done.next;
  let checkpoints: readonly Checkpoint<S>[] = history.checkpoints.filter(
    (checkpoint) => checkpoint.depth < history.depth,
  );
  let { depth, state } = checkpoints[checkpoints.length - 1];

  const sinceCheckpoint: Step<A>[] = [];
  for (
    let step = done;
    step && depth + sinceCheckpoint.length < history.depth - 1;
    step = step.next
  ) {
    sinceCheckpoint.push(step);
  }
  for (const step of sinceCheckpoint.reverse()) {
    state = applyStep(run, state, step);
    checkpoints = withCheckpoint(checkpoints, ++depth, state);
  }
  const undone = { ...history.done, next: history.undone };
  return advance(run, state, run.ticks, { done, undone, depth, checkpoints });
}

/** Plays the step last taken back. */
export function redo<O, S, A, M extends Summary>(run: Run<O, S, A, M>): Run<O, S, A, M> {
  const { undone } = historyOf(run);
  return undone
    ? addStep(run, applyStep(run, run.state, undone), undone.actions, undone.next)
    : run;
}

/** Returns to the first state, as one undo step. */
export function restart<O, S, A, M extends Summary>(run: Run<O, S, A, M>): Run<O, S, A, M> {
  if (run.game.tickMs) return startRun(run.game, run.setup);
  const { done, checkpoints } = historyOf(run);
  return done?.actions ? addStep(run, checkpoints[0].state) : run;
}
