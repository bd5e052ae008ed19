import { TICK } from '@gamelets/core/internal/game';
import { createStore } from 'zustand/vanilla';
import { replayOf } from './attempts';
import { createClock, type Driver } from './clock';
import type { PlayerView, Settings } from './contract';
import { createPacing } from './pacing';
import { createQueue, type Queued } from './queue';
import type { Request, Signal } from './requests';
import { dayOf, isTiming, shownStatus, type PlayerState, type Context } from './state';
import { transition } from './status';
import { createStopwatch } from './stopwatch';
import { callbackFailure } from './values';

/** The player's state with the clocks that follow it. Only `player/` sees the ways to write it. */
export interface PlayerStore {
  readonly view: PlayerView;
  readonly queued: Queued;
  /** Puts a request to the status machine. Like the next two, it must be called inside `queued`. */
  send(request: Request): void;
  update(change: Partial<Context & Pick<PlayerState, 'isAssisted'>>): void;
  raise(signal: Signal): void;
  /** Raises a long game's save, if one is waiting for the player to rest. */
  saveWaiting(): void;
}

const ONE_TICK: Request = { type: 'play', actions: [TICK], by: 'player' };
/** Time to see a board that a card was covering, and to get a thumb to the pad. A move ends it. */
const LEAD_IN_MS = 1500;

function needsLeadIn({ run, frame, mode }: PlayerState, request: Request): boolean {
  if (!run.game.tickMs || mode.kind !== 'play') return false;
  return request.type === 'continue' || !!frame.startsInDanger?.(run.state);
}

export function createPlayerStore(first: PlayerState, getSettings: () => Settings): PlayerStore {
  const { game } = first.run;
  const { getState, getInitialState, setState, subscribe } = createStore(() => first);
  const queued = createQueue();
  const clock = createClock(!!game.tickMs);
  const stopwatch = createStopwatch(queued(() => send({ type: 'timeUp' })));
  const pacing = createPacing(queued(saveWaiting));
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
    if (state === getState()) return;
    const { mode, help, isSeen, isWaitingForArt, frame } = state;
    const isLive = isSeen && !isWaitingForArt && shownStatus(state) === 'playing';
    const driver = mode.kind === 'play' ? (help?.driver ?? ticker) : mode.driver;
    stopwatch.setRunning(isTiming(state), frame.countdownMs);
    clock.drive(isLive ? driver : undefined);
    setState(state, true);
  }

  function raise(signal: Signal): void {
    if (signal.type === 'save' && !pacing.admits(getState().run, signal.canWait)) return;
    for (const listener of signalListeners) listener(signal);
  }

  function saveWaiting(): void {
    if (pacing.isWaiting()) raise({ type: 'save' });
  }

  function send(request: Request): void {
    const { state, signals } = transition(getState(), request);
    for (const signal of signals) {
      if (signal.type !== 'newRun') continue;
      clock.reset(needsLeadIn(state, request) ? LEAD_IN_MS : 0);
      stopwatch.reset(signal.elapsedMs);
    }
    if (request.type === 'play' && request.by === 'player') clock.endLeadIn();
    commit(state);
    signals.forEach(raise);
  }

  const view: PlayerView = {
    game,
    clock,
    getState,
    getInitialState,
    getSettings,
    elapsedMs: stopwatch.elapsedMs,
    subscribe: (listener) => subscribe(guarded(listener)),
    onSignal(listener) {
      const safe = guarded(listener);
      const hear = (signal: Signal): void =>
        signal.type === 'error' ? hearError(listener, signal) : safe(signal);
      signalListeners.add(hear);
      return () => signalListeners.delete(hear);
    },
    getReplay: () => replayOf({ ...getState(), elapsedMs: stopwatch.elapsedMs() }),
    getResult() {
      const { run, status, ending, isAssisted } = getState();
      const daily = dayOf(getState());
      return {
        ...game.summary(run.state),
        ...(ending?.isTimeUp && { reason: 'time' }),
        ...(daily && { daily }),
        outcome: status === 'won' ? 'won' : 'lost',
        replay: view.getReplay(),
        assisted: isAssisted,
      };
    },
  };
  return {
    view,
    queued,
    send,
    raise,
    saveWaiting,
    update: (change) => commit({ ...getState(), ...change }),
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
