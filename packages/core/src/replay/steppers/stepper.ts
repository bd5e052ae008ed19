/**
 * Plays a long line of actions. A reducer must copy the lists that it changes, so a step costs as
 * much as the snake is long or the boxes are many. A stepper may keep such a list itself, in place,
 * and show the reducer only the part that matters to the step.
 */
export interface Stepper<State, Action> {
  /** Whether the action had an effect. */
  apply(action: Action): boolean;
  /** The state, cheaply, though such a list may be cut short. */
  glimpse(): State;
  /** The whole state. */
  state(): State;
}

export type Reducer<State, Action> = (state: State, action: Action) => State;

export function plainStepper<S, A>(reduce: Reducer<S, A>, first: S): Stepper<S, A> {
  let state = first;
  return {
    apply(action) {
      const before = state;
      state = reduce(state, action);
      return state !== before;
    },
    glimpse: () => state,
    state: () => state,
  };
}
