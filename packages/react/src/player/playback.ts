import type { GameEvent, Replay } from '@gamelets/core';
import { toReplay } from '@gamelets/core/internal/replay/format';
import { loadRun } from '@gamelets/core/internal/replay/load';
import { TICK } from '@gamelets/core/internal/game';
import { playWithEvents } from './events';
import type { RulesOf } from './game-types';
import { paceOf } from './pace';
import type { NO_LIMITS } from './replay-limits';

/** A cursor over a replay. One step is a tick, or in a puzzle a move. */
export interface Playback {
  readonly length: number;
  position(): number;
  state(): unknown;
  /** Takes one step, and says what happened in it. */
  advance(): readonly GameEvent[];
  seek(step: number): void;
}

const MAX_KEYFRAMES = 200;

/** Throws `GameError` for a replay that doesn't verify. */
export function openPlayback(
  game: RulesOf,
  input: Replay | string,
  limits?: typeof NO_LIMITS,
): Playback {
  const { setup, log, ticks } = toReplay(loadRun(game, input, limits));
  const { runsByItself } = paceOf(game);
  const steps = new Map<number, unknown[]>();
  for (const [tick, ...actions] of log) {
    for (const action of actions) {
      const step = runsByItself ? tick : steps.size;
      if (!steps.get(step)?.push(action)) steps.set(step, [action]);
    }
  }
  // Actions after the last tick make a step of their own.
  const length = runsByItself ? ticks + (steps.has(ticks) ? 1 : 0) : steps.size;
  const spacing = Math.ceil(length / MAX_KEYFRAMES) || 1;
  const keyframes = [game.init(setup)];
  let position = 0;
  let [state] = keyframes;

  function advance(): readonly GameEvent[] {
    if (position === length) return [];
    const actions = [...(steps.get(position) ?? []), ...(position < ticks ? [TICK] : [])];
    const step = playWithEvents(game, state, actions);
    state = step.state;
    if (++position % spacing === 0) keyframes[position / spacing] = state;
    return step.events;
  }

  function seek(step: number): void {
    const target = Math.max(0, Math.min(step, length));
    const keyframe = Math.min(Math.floor(target / spacing), keyframes.length - 1);
    if (position > target || position < keyframe * spacing) {
      position = keyframe * spacing;
      state = keyframes[keyframe];
    }
    while (position < target) advance();
  }

  return { length, position: () => position, state: () => state, advance, seek };
}
