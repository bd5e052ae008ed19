import type { GameEvent } from '@gamelets/core';
import { TICK } from '@gamelets/core/internal/game';
import { drawSeed, newAttempt } from '../../player/attempts';
import type { Driver } from '../../player/clock';
import type { Player } from '../../player/contract';
import { playWithEvents } from '../../player/events';
import type { GameTypes, Options } from '../../player/game-types';
import type { CleanUp } from '../../player/listen';
import { shownState, shownStatus, type Showing } from '../../player/state';

/** The actions to play at the next step. */
export type Pilot<T extends GameTypes> = (state: T['state']) => readonly T['action'][];

/** How one game plays itself. */
export interface Demo<T extends GameTypes> {
  /** A pilot for a new game, or none if this one can't be played. */
  createPilot(state: T['state'], signal: AbortSignal): Pilot<T> | Promise<Pilot<T> | undefined>;
  /** The options of each game, counted from 0. Default: the host's. */
  optionsFor?(round: number): Options;
}

const PUZZLE_STEP_MS = 260;
const BETWEEN_ROUNDS_MS = 2000;

/** Plays game after game in the player's attract mode. */
export function playDemo<T extends GameTypes>(
  player: Player<T>,
  demo: Demo<T>,
  isPaused: boolean,
): CleanUp {
  const { game } = player;
  const abort = new AbortController();
  const present = (): T['state'] => shownState(player.getState());
  let round = 0;

  function show(showing: Partial<Showing<T>>, events?: readonly GameEvent[]): void {
    const state = player.getState();
    if (abort.signal.aborted || state.mode.kind !== 'autoplay') return;
    player.show({ status: shownStatus(state), ...showing }, events);
  }

  function driverFor(pilot: Pilot<T>): Driver {
    const isOver = (): boolean => game.summary(present()).outcome !== 'playing';
    const driver: Driver = {
      stepMs: () => (isOver() ? BETWEEN_ROUNDS_MS : (game.tickMs?.(present()) ?? PUZZLE_STEP_MS)),
      step() {
        if (isOver()) return beginRound();
        const actions = game.tickMs ? [...pilot(present()), TICK] : pilot(present());
        const { state, events } = playWithEvents(game, present(), actions);
        show({ state, driver }, events);
      },
    };
    return driver;
  }

  function beginRound(first?: Pick<Showing, 'status'>): void {
    const options = demo.optionsFor?.(round++) ?? player.getState().given;
    const { state } = newAttempt(game, options, drawSeed()).run;
    player.clock.reset();
    show({ ...first, state });
    Promise.resolve(demo.createPilot(state, abort.signal)).then(
      (pilot) => pilot && show({ state, driver: driverFor(pilot) }),
      (error) => abort.signal.aborted || player.report(error),
    );
  }

  beginRound({ status: isPaused ? 'paused' : 'playing' });
  return () => abort.abort();
}
