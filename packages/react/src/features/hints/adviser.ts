import { toReplay } from '@gamelets/core/internal/replay/format';
import { undo } from '@gamelets/core/internal/run';
import type { GameSolver } from '../../player/definition';
import type { RunOf } from '../../player/game-types';
import type { PlayerState } from '../../player/state';
import { stableStringify } from '../../player/values';

export type Advice =
  | { readonly kind: 'plan'; readonly actions: readonly unknown[] }
  /** `undoSteps` lead back to the last position found winnable, if any is. */
  | { readonly kind: 'lost'; readonly undoSteps?: number }
  | { readonly kind: 'gave-up' };

export interface Adviser {
  advise(run: RunOf, signal: AbortSignal): Promise<Advice>;
}

function isSameState(a: unknown, b: unknown): boolean {
  return stableStringify(a) === stableStringify(b);
}

export function createAdviser(
  solver: GameSolver<unknown, unknown>,
  getState: () => PlayerState,
): Adviser {
  const { isSamePosition = isSameState } = solver;
  let plan: { setup: unknown; from: unknown; actions: readonly unknown[] } | undefined;

  /** Hints keep to one plan while the player does. Fresh solutions could lead in a circle. */
  function restOfPlan({ game, setup, state }: RunOf): readonly unknown[] | undefined {
    if (!plan || plan.setup !== setup) return undefined;
    let reached = plan.from;
    let last = -1;
    for (const [index, action] of plan.actions.entries()) {
      if (isSamePosition(reached, state)) last = index;
      reached = game.reduce(reached, action);
    }
    return last < 0 ? undefined : plan.actions.slice(last);
  }

  async function judge(run: RunOf, signal: AbortSignal, isQuick?: boolean): Promise<Advice> {
    const rest = restOfPlan(run);
    if (rest) return { kind: 'plan', actions: rest };
    const answer =
      solver.recall?.(run.state, getState()) ??
      (await solver.solve(run.state, { signal, isQuick }));
    if (answer === 'unsolvable') return { kind: 'lost' };
    if (answer === 'gave-up' || answer.length === 0) return { kind: 'gave-up' };
    plan = { setup: run.setup, from: run.state, actions: answer };
    return { kind: 'plan', actions: answer };
  }

  /** Every position before a winnable one is winnable, so this gallops back and then bisects. */
  async function stepsToWinnable(run: RunOf, signal: AbortSignal): Promise<number | undefined> {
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
      const { kind } = await judge(earlier, signal, steps < depth);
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
  };
}
