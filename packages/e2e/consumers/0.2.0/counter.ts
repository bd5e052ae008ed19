import { GameError, type Game, type Summary, type Tick } from '@gamelets/core';

export type Goal = { goal?: number };
export type Count = { count: number; goal: number };

/** A host's own rules: count the ticks up to a goal. */
export const counter: Game<Goal, Count, Tick, Summary> = {
  id: 'counter',
  rulesVersion: 1,
  best: 'highest',
  setup: ({ goal = 3 } = {}) => ({ goal }),
  init: ({ goal = 3 } = {}) => ({ count: 0, goal }),
  reduce: (state) => (state.count < state.goal ? { ...state, count: state.count + 1 } : state),
  parseAction(input) {
    if ((input as Tick).type === 'tick') return { type: 'tick' };
    throw new GameError('invalid-action', 'Only ticks count', { cause: input });
  },
  summary: ({ count, goal }) => ({ outcome: count < goal ? 'playing' : 'won', score: count }),
  tickMs: () => 10,
};
