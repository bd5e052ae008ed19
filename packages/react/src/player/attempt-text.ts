import type { RunOf } from './game-types';
import { featuresOf, type PlayerState } from './state';

/** The words that say which game a run is. */
export function labelsOf(state: PlayerState, { setup }: RunOf): string[] {
  return featuresOf(state).flatMap((feature) => feature.labelOf?.(setup, state) ?? []);
}

export function scoreText({ t }: PlayerState, { game, state }: RunOf): string {
  return t(t.has('verdict') ? 'verdict' : 'scoreVerdict', { ...game.summary(state) });
}
