import type { GameEvent } from '@gamelets/core';
import { TICK } from '@gamelets/core/internal/game';
import { drawSeed, newAttempt } from '../../player/attempts';
import type { Driver } from '../../player/clock';
import type { Player } from '../../player/contract';
import type { GameSolver } from '../../player/definition';
import { playWithEvents } from '../../player/events';
import type { Options } from '../../player/game-types';
import { together, type CleanUp } from '../../player/listen';
import { prefersReducedMotion, watchReducedMotion } from '../../player/reduced-motion';
import { shownState, type Show } from '../../player/state';
import type { AttractTypes, GamePilot } from './types';

export { AttractBar } from './AttractBar';

const PUZZLE_STEP_MS = 260;
const BETWEEN_ROUNDS_MS = 2000;

/** Plays game after game in the player's place. */
export function playRounds(player: Player<AttractTypes>): CleanUp {
  const { game } = player;
  const { definition, pace, props, given } = player.getState();
  const stop = new AbortController();
  const { signal } = stop;
  const present = (): unknown => shownState(player.getState());
  const isOver = (): boolean => game.summary(present()).outcome !== 'playing';
  const fail = (error: unknown): unknown => signal.aborted || player.report(error);
  let solver: GameSolver<unknown, unknown> | undefined;
  let round = 0;

  function show(change: Partial<Show>, events?: readonly GameEvent[]): void {
    if (!signal.aborted) player.updateShow('autoplay', change, events);
  }

  /** A pilot that has run out of moves returns none, and a solver is then asked for more. */
  function drive(pilot: GamePilot): void {
    const driver: Driver = {
      stepMs: () => (isOver() ? BETWEEN_ROUNDS_MS : (game.tickMs?.(present()) ?? PUZZLE_STEP_MS)),
      step() {
        const actions = isOver() ? [] : [...pilot(present()), ...(pace.runsByItself ? [TICK] : [])];
        if (actions.length > 0) {
          const { state, events } = playWithEvents(game, present(), actions);
          return show({ state, driver }, events);
        }
        show({});
        (isOver() || !solver ? beginRound() : solveOn(present())).catch(fail);
      },
    };
    show({ driver });
  }

  async function solveOn(state: unknown): Promise<void> {
    solver ??= await definition.solver?.();
    signal.throwIfAborted();
    const answer = await solver?.solve(state, { signal });
    if (!Array.isArray(answer) || answer.length === 0) return;
    const plan = [...answer];
    drive(() => plan.splice(0, 1));
  }

  async function beginRound(first?: Pick<Show, 'status'>): Promise<void> {
    const options = (await definition.autoPlayOptions?.(round++, player.getState())) ?? given;
    const { state } = newAttempt(game, options as Options, drawSeed()).run;
    player.clock.reset();
    show({ ...first, state });
    if (definition.autopilot) drive(await definition.autopilot());
    else await solveOn(state);
  }

  beginRound({ status: prefersReducedMotion() || props.paused ? 'paused' : 'playing' }).catch(fail);
  return together(
    watchReducedMotion(() => prefersReducedMotion() && player.pause()),
    () => stop.abort(),
    () => solver?.dispose?.(),
  );
}
