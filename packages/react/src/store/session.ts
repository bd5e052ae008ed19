import { play, toReplay, type Game, type Replay, type Run, type Summary } from '@gamelets/core';
import { createStore, type StoreApi } from 'zustand/vanilla';
import { createClock, type Clock, type Driver } from './clock';
import type { EngineState, Model } from './engine-types';
import { NO_HELP, derive, recordResult, toGameError } from './model';
import { createQueue, type Queued } from './queue';
import { createStopwatch, type Stopwatch } from './stopwatch';
import type { GameResult, GameSettings } from './types';

/** A game's store with its clocks and callbacks. Its changes must be made inside `queued`. */
export interface Session<O, S, A, M extends Summary> extends StoreApi<EngineState<O, S, A, M>> {
  readonly game: Game<O, S, A, M>;
  readonly clock: Clock;
  readonly stopwatch: Stopwatch;
  readonly queued: Queued;
  settings: GameSettings<O, A, M>;
  /** Whether it has had options to play. A `defaultSave` is for the first ones alone. */
  wasOpened?: boolean;
  /** Writes to storage, once that has been opened. */
  keep?(): void;
  /** The one way that the store changes, so each callback follows from a transition, once. */
  commit(change: Partial<Model<O, S, A, M>>): void;
  /** Takes the player's run one step on, if it is being played. */
  advance(step: (run: Run<O, S, A, M>) => Run<O, S, A, M>, isSolving?: boolean): void;
  save(): void;
  report(error: unknown): void;
}

type Readable<O, S, A, M extends Summary> = {
  getState(): EngineState<O, S, A, M>;
  readonly stopwatch: Stopwatch;
};

const TICK = { type: 'tick' };

export function replayOf<O, S, A, M extends Summary>(session: Readable<O, S, A, M>): Replay<O, A> {
  const { run, isAssisted } = session.getState();
  const meta = { assisted: !!isAssisted, elapsedMs: session.stopwatch.elapsedMs() };
  return { ...toReplay(run), meta };
}

export function resultOf<O, S, A, M extends Summary>(
  session: Readable<O, S, A, M>,
): GameResult<O, A, M> {
  const { summary, isAssisted } = session.getState();
  return { ...summary, replay: replayOf(session), assisted: !!isAssisted } as GameResult<O, A, M>;
}

/** A paused or ended game was saved as it became so. */
export function saveIfUnderWay<O, S, A, M extends Summary>(session: Session<O, S, A, M>): void {
  const { hasStarted, status } = session.getState();
  if (hasStarted && status === 'playing') session.save();
}

export function createSession<O, S, A, M extends Summary>(
  first: Model<O, S, A, M>,
  settings: GameSettings<O, A, M>,
): Session<O, S, A, M> {
  const { game } = first.run;
  const store = createStore(() => derive(first));
  const clock = createClock(!!game.tickMs);
  const stopwatch = createStopwatch();
  const queued = createQueue();
  const ticker: Driver | undefined = game.tickMs && {
    stepMs: () => game.tickMs?.(store.getState().state) as number,
    step: queued(() => advance((run) => play(run, TICK as A))),
  };

  function commit(change: Partial<Model<O, S, A, M>>): void {
    const before = store.getState();
    const after = derive({ ...before, ...change });
    const { guest, summary } = after;
    const isLive = !!after.isSeen && after.status === 'playing';
    stopwatch.setRunning(isLive && after.hasStarted && !guest);
    clock.drive(isLive ? (guest ? guest.driver : (after.solver ?? ticker)) : undefined);
    store.setState(after, true);

    if (guest) return;
    if (change.hasStarted && !change.isResumed) session.settings.onStart?.();
    if (change.run && summary.score !== game.summary(before.run.state).score) {
      session.settings.onScoreChange?.(summary.score);
    }
  }

  function save(): void {
    if (store.getState().guest) return;
    session.keep?.();
    session.settings.onSave?.(replayOf(session));
  }

  function advance(step: (run: Run<O, S, A, M>) => Run<O, S, A, M>, isSolving?: boolean): void {
    const before = store.getState();
    const run = before.guest || before.status !== 'playing' ? before.run : step(before.run);
    if (run === before.run) return;
    const summary = game.summary(run.state);
    const hasEnded = summary.outcome !== 'playing';
    commit({
      run,
      runStatus: summary.outcome,
      ...(!before.hasStarted && { hasStarted: true, hasPlayer: true }),
      ...(before.help && (hasEnded || !isSolving) && NO_HELP),
      ...(hasEnded && recordResult(before, summary)),
    });
    if (hasEnded || !ticker) save();
    if (hasEnded) session.settings.onEnd?.(resultOf(session));
  }

  const session: Session<O, S, A, M> = {
    ...store,
    game,
    clock,
    stopwatch,
    queued,
    settings,
    commit,
    advance,
    save,
    report: (error) => session.settings.onError?.(toGameError(error)),
  };
  return session;
}
