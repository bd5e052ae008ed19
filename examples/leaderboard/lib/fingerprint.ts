import { createHash } from 'node:crypto';
import { snake, type Replay, type SnakeAction, type SnakeOptions } from '@gamelets/core';

/**
 * Names a game by the path of the snake's head. A listed replay is public, and its text can be
 * changed in many ways, even in the timing of a turn, and still be the same game.
 */
export function fingerprintOf({ setup, log, ticks }: Replay<SnakeOptions, SnakeAction>): string {
  const path = createHash('sha256');
  let state = snake.init(setup);
  let played = 0;

  function tickUntil(target: number): void {
    for (; played < target; played++) {
      state = snake.reduce(state, { type: 'tick' });
      if (state.outcome === 'playing') path.update(`${state.body[0]},`);
    }
  }

  for (const [tick, ...actions] of log) {
    tickUntil(tick);
    state = actions.reduce(snake.reduce, state);
  }
  tickUntil(ticks);
  return path.digest('hex');
}
