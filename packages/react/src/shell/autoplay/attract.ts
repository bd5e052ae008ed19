import type { Summary } from '@gamelets/core';
import { TICK } from '@gamelets/core/internal/game';
import type { Driver } from '../../store/clock';
import type { Engine } from '../../store/engine-types';
import { deal } from '../../store/setups';

/** The actions to play at the next step. */
export type Pilot<S, A> = (state: S) => readonly A[];

/** How one game plays itself. */
export interface Show<O, S, A> {
  /** A pilot for a new game, or none if this one can't be played. */
  createPilot(state: S, signal: AbortSignal): Pilot<S, A> | Promise<Pilot<S, A> | undefined>;
  /** The options of each game, counted from 0. Default: the host's. */
  optionsFor?(round: number): O;
}

const PUZZLE_STEP_MS = 260;
const BETWEEN_ROUNDS_MS = 2000;

/** Plays game after game as the engine's guest, until the returned function is called. */
export function attract<O, S, A, M extends Summary>(
  engine: Engine<O, S, A, M>,
  show: Show<O, S, A>,
  isPaused: boolean,
): () => void {
  const { game } = engine;
  const abort = new AbortController();
  let round = 0;

  function display(state: S, driver?: Driver, status = engine.getState().status): void {
    if (abort.signal.aborted || engine.getState().mode !== 'autoplay') return;
    engine.update({ guest: { mode: 'autoplay', status, state, driver } });
  }

  function driverFor(pilot: Pilot<S, A>): Driver {
    const hasEnded = (): boolean => engine.getState().summary.outcome !== 'playing';
    const driver: Driver = {
      stepMs: () =>
        hasEnded() ? BETWEEN_ROUNDS_MS : (game.tickMs?.(engine.getState().state) ?? PUZZLE_STEP_MS),
      step() {
        if (hasEnded()) return beginRound();
        const { state } = engine.getState();
        const actions = game.tickMs ? [...pilot(state), TICK as A] : pilot(state);
        display(
          actions.reduce((reached, action) => game.reduce(reached, action), state),
          driver,
        );
      },
    };
    return driver;
  }

  function beginRound(status?: 'playing' | 'paused'): void {
    const { state } = deal(game, show.optionsFor?.(round++) ?? engine.getState().given).run;
    engine.clock.reset();
    display(state, undefined, status);
    Promise.resolve(show.createPilot(state, abort.signal)).then(
      (pilot) => pilot && display(state, driverFor(pilot)),
      (error) => abort.signal.aborted || engine.report(error),
    );
  }

  beginRound(isPaused ? 'paused' : 'playing');
  return () => abort.abort();
}
