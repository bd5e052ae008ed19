import type { Run, Summary } from '@gamelets/core';
import { toReplay } from '@gamelets/core/internal/replay/format';
import { undo } from '@gamelets/core/internal/run';
import { createSolver, type SolverSource } from './solver';

/** What hints need to know of one puzzle. */
export interface HintSource<S, A> extends SolverSource<S, A> {
  /** Whether two states differ only in their counters. */
  isSamePosition(a: S, b: S): boolean;
}

export type Advice<A> =
  | { readonly kind: 'plan'; readonly actions: readonly A[] }
  /** `undoSteps` lead back to the last position found winnable, if any is. */
  | { readonly kind: 'lost'; readonly undoSteps?: number }
  | { readonly kind: 'gave-up' };

export interface Adviser<O, S, A, M extends Summary> {
  advise(run: Run<O, S, A, M>, signal: AbortSignal): Promise<Advice<A>>;
  dispose(): void;
}

/** Looking back tries many positions, so each gets less time than the present one. */
const LOOK_BACK_LIMITS = { timeLimitMs: 2000 };

export function createAdviser<O, S, A, M extends Summary>(
  source: HintSource<S, A>,
): Adviser<O, S, A, M> {
  const solver = createSolver(source);
  let plan: { setup: O; from: S; actions: readonly A[] } | undefined;

  /** Hints keep to one plan while the player does. Fresh solutions could lead in a circle. */
  function restOfPlan({ game, setup, state }: Run<O, S, A, M>): readonly A[] | undefined {
    if (!plan || plan.setup !== setup) return undefined;
    let reached = plan.from;
    let last = -1;
    for (const [index, action] of plan.actions.entries()) {
      if (source.isSamePosition(reached, state)) last = index;
      reached = game.reduce(reached, action);
    }
    return last < 0 ? undefined : plan.actions.slice(last);
  }

  async function judge(
    run: Run<O, S, A, M>,
    signal: AbortSignal,
    limits?: object,
  ): Promise<Advice<A>> {
    const rest = restOfPlan(run);
    if (rest) return { kind: 'plan', actions: rest };
    const result = await solver.solve(run.state, signal, limits);
    if (result.status !== 'solved')
      return { kind: result.status === 'gave-up' ? 'gave-up' : 'lost' };
    plan = { setup: run.setup, from: run.state, actions: result.actions };
    return { kind: 'plan', actions: result.actions };
  }

  /** Every position before a winnable one is winnable, so this gallops back and then bisects. */
  async function stepsToWinnable(
    run: Run<O, S, A, M>,
    signal: AbortSignal,
  ): Promise<number | undefined> {
    const depth = toReplay(run).log.length;
    let lost = { steps: 0, run };
    let winnable: number | undefined;
    while (winnable === undefined ? lost.steps < depth : winnable - lost.steps > 1) {
      const steps =
        winnable === undefined
          ? Math.min(depth, 2 * lost.steps + 1)
          : Math.floor((lost.steps + winnable) / 2);
      let earlier = lost.run;
      for (let step = lost.steps; step < steps; step++) earlier = undo(earlier);
      const { kind } = await judge(earlier, signal, steps < depth ? LOOK_BACK_LIMITS : undefined);
      if (kind === 'plan') winnable = steps;
      else lost = { steps, run: earlier };
    }
    return winnable;
  }

  return {
    async advise(run, signal) {
      const advice = await judge(run, signal);
      return advice.kind === 'lost'
        ? { ...advice, undoSteps: await stepsToWinnable(run, signal) }
        : advice;
    },
    dispose: solver.dispose,
  };
}
