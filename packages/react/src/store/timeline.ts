import type { Game, Replay, Summary } from '@gamelets/core';
import { TICK } from '@gamelets/core/internal/game';
import { toReplay } from '@gamelets/core/internal/replay/format';
import { loadRun } from '@gamelets/core/internal/replay/load';

/** A replay, laid out for watching: one step is a tick, or in a puzzle a move. */
export interface Timeline<S> {
  readonly length: number;
  stateAt(step: number): S;
}

const MAX_KEYFRAMES = 200;

/** Throws `GameError` for a replay that doesn't verify. */
export function openTimeline<O, S, A, M extends Summary>(
  game: Game<O, S, A, M>,
  input: Replay | string,
): Timeline<S> {
  const { setup, log, ticks } = toReplay(loadRun(game, input));
  const steps = new Map<number, A[]>();
  for (const [tick, ...actions] of log) {
    for (const action of actions) {
      const step = game.tickMs ? tick : steps.size;
      if (!steps.get(step)?.push(action)) steps.set(step, [action]);
    }
  }
  // Actions after the last tick make a step of their own.
  const length = game.tickMs ? ticks + (steps.has(ticks) ? 1 : 0) : steps.size;
  const spacing = Math.ceil(length / MAX_KEYFRAMES) || 1;
  const keyframes = [game.init(setup)];
  let cursor = { step: 0, state: keyframes[0] };

  function stateAt(target: number): S {
    const keyframe = Math.min(Math.floor(target / spacing), keyframes.length - 1);
    const isCursorNearer = cursor.step <= target && cursor.step >= keyframe * spacing;
    let { step, state } = isCursorNearer
      ? cursor
      : { step: keyframe * spacing, state: keyframes[keyframe] };
    while (step < target) {
      for (const action of steps.get(step) ?? []) state = game.reduce(state, action);
      if (step < ticks) state = game.reduce(state, TICK as A);
      if (++step % spacing === 0) keyframes[step / spacing] = state;
    }
    cursor = { step, state };
    return state;
  }
  return { length, stateAt };
}
