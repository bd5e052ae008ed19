import { play, type Run, type Summary, type Tick } from '@gamelets/core';

const TICK: Tick = { type: 'tick' };

/** Lets an autopilot steer for `ticks`, and then leaves the game to its end. */
export function fly<Options, State, Action, GameSummary extends Summary>(
  start: Run<Options, State, Action | Tick, GameSummary>,
  autopilot: (state: State) => (Action | Tick)[],
  ticks: number,
): typeof start {
  let run = start;
  while (run.game.summary(run.state).outcome === 'playing') {
    run = play(run, ...(run.ticks < ticks ? autopilot(run.state) : []), TICK);
  }
  return run;
}

/** Plays each action as a step of its own, so that a replay shows them one by one. */
export function stepThrough<Options, State, Action, GameSummary extends Summary>(
  start: Run<Options, State, Action, GameSummary>,
  actions: readonly Action[],
): typeof start {
  return actions.reduce((run, action) => play(run, action), start);
}
