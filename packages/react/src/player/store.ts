import { createStore } from 'zustand/vanilla';
import { replayOf } from './attempts';
import { createClock, type Driver } from './clock';
import type { PlayerView } from './contract';
import { createQueue, type Queued } from './queue';
import type { Request, Signal } from './requests';
import { createSnapshots } from './snapshot';
import {
  featuresOf,
  isInPlay,
  isTiming,
  shownStatus,
  shownSummary,
  type PlayerState,
  type Surroundings,
} from './state';
import { transition } from './status';
import { createStopwatch } from './stopwatch';
import { callbackFailure, isSameList, toGameError } from './values';
import { createWhenever } from './whenever';

/** The player's state with the clocks that follow it. Only `player/` sees the ways to write it. */
export interface PlayerStore {
  readonly view: PlayerView;
  readonly queued: Queued;
  /** Puts a request to the status machine. Like the next two, it must be called inside `queued`. */
  send(request: Request): void;
  update(change: Partial<Surroundings & Pick<PlayerState, 'isAssisted'>>): void;
  raise(signal: Signal): void;
}

const ONE_TICK: Request = { type: 'tick' };
/** Time to see a board that a card was covering, and to get a thumb to the pad. A move ends it. */
const LEAD_IN_MS = 1500;

function needsLeadIn({ run, definition, pace }: PlayerState, request: Request): boolean {
  if (!pace.runsByItself) return false;
  return request.type === 'continue' || !!definition.startsInDanger?.(run.state);
}

/** Whether a step changed nothing that a header, a card or a command could show. */
function isQuietTick(before: PlayerState, after: PlayerState, { type }: Request): boolean {
  const isTick = type === 'tick' || (type === 'updateShow' && after.pace.runsByItself);
  return (
    isTick &&
    shownStatus(before) === shownStatus(after) &&
    before.show?.driver === after.show?.driver &&
    isSameList(Object.values(shownSummary(before)), Object.values(shownSummary(after)))
  );
}

export function createPlayerStore(first: PlayerState): PlayerStore {
  const { game } = first.run;
  const { getState, getInitialState, setState, ...store } = createStore(() => first);
  const queued = createQueue();
  const clock = createClock(first.pace.runsByItself);
  const stopwatch = createStopwatch(queued(() => send({ type: 'timeUp' })));
  const signalListeners = new Set<(signal: Signal) => void>();
  const ticker: Driver | undefined = game.tickMs && {
    stepMs: () => game.tickMs?.(getState().run.state) as number,
    step: queued(() => send(ONE_TICK)),
  };

  /** A listener that throws must not keep the others from hearing, nor the transition from ending. */
  function guarded<Args extends unknown[]>(listener: (...args: Args) => void): typeof listener {
    return (...args) => {
      try {
        listener(...args);
      } catch (cause) {
        raise({ type: 'error', error: callbackFailure(cause) });
      }
    };
  }

  function commit(state: PlayerState): void {
    const { show, isSeen, isWaitingForArt, resolved } = state;
    const isLive = isSeen && !isWaitingForArt && shownStatus(state) === 'playing';
    stopwatch.setRunning(isTiming(state), resolved.allowedMs);
    clock.drive(isLive ? (show ? show.driver : ticker) : undefined);
    setState(state, true);
  }

  function raise(signal: Signal): void {
    for (const listener of signalListeners) listener(signal);
  }

  function send(request: Request): void {
    const before = getState();
    const { state, signals } = transition(before, request);
    for (const signal of signals) {
      if (signal.type !== 'newRun') continue;
      clock.reset();
      stopwatch.reset(signal.elapsedMs);
    }
    const setsOff = isInPlay(state) && (!isInPlay(before) || state.run.setup !== before.run.setup);
    if (setsOff) clock.setLeadIn(needsLeadIn(state, request) ? LEAD_IN_MS : 0);
    if (request.type === 'play' && request.by === 'player') clock.setLeadIn(0);
    if (state !== before) {
      commit(isQuietTick(before, state, request) ? state : { ...state, revision: {} });
    }
    signals.forEach(raise);
  }

  const subscribe: PlayerView['subscribe'] = (listener) => store.subscribe(guarded(listener));
  const view: PlayerView = {
    game,
    clock,
    getState,
    getInitialState,
    subscribe,
    onSignal(listener) {
      const safe = guarded(listener);
      const hear = (signal: Signal): void =>
        signal.type === 'error' ? hearError(listener, signal) : safe(signal);
      signalListeners.add(hear);
      return () => signalListeners.delete(hear);
    },
    whenever: createWhenever({ getState, subscribe }, (error) =>
      raise({ type: 'error', error: toGameError(error) }),
    ),
    elapsedMs: stopwatch.elapsedMs,
    snapshotOf: createSnapshots(),
    getReplay: () => replayOf({ ...getState(), elapsedMs: stopwatch.elapsedMs() }),
    getResult() {
      const state = getState();
      const result = {
        ...game.summary(state.run.state),
        outcome: state.status === 'won' ? 'won' : 'lost',
        replay: view.getReplay(),
        assisted: state.isAssisted,
        newBest: !!state.ending?.isNewBest,
      };
      return Object.assign(result, ...featuresOf(state).map((each) => each.result?.(state)));
    },
  };
  return {
    view,
    queued,
    send,
    raise,
    update: (change) => commit({ ...getState(), ...change, revision: {} }),
  };
}

/** Reporting that an error's listener threw would call that listener again. */
function hearError(listener: (signal: Signal) => void, signal: Signal): void {
  try {
    listener(signal);
  } catch (cause) {
    console.error(cause);
  }
}
