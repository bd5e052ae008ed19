import type { GameTypes } from './game-types';
import type { PlayerState } from './state';

/** Keeps a selector's answer until the state's revision changes, so that ticks don't pay for it. */
export function byRevision<T extends GameTypes, Value>(
  select: (state: PlayerState<T>) => Value,
): typeof select {
  const answers = new WeakMap<object, Value>();
  return (state) => {
    if (!answers.has(state.revision)) answers.set(state.revision, select(state));
    return answers.get(state.revision) as Value;
  };
}
