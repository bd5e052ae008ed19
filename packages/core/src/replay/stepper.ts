/**
 * Plays a long line of actions. A reducer must copy the lists that it changes, so a step costs as
 * much as they are long. A stepper may keep such a list itself, in place, and show the reducer only
 * the part that matters to the step.
 */
export interface Stepper<State, Action> {
  /** Whether the action had an effect. */
  apply(action: Action): boolean;
  /** The state, cheaply, though such a list may be cut short. */
  glimpse(): State;
  /** The whole state. */
  state(): State;
}

export interface Reducing<State, Action> {
  reduce(state: State, action: Action): State;
}

/** Gives nothing where the reducer is fast enough. */
type StepperFactory<S, A> = (game: Reducing<S, A>, first: S) => Stepper<S, A> | undefined;

const factories = /* @__PURE__ */ new WeakMap<object, unknown>();

/** Gives a game its own stepper. A host's copy of the game may have other rules, and gets none. */
export function withStepper<S, A, Rules extends Reducing<S, A>>(
  game: Rules,
  factory: StepperFactory<S, A>,
): Rules {
  factories.set(game, factory);
  return game;
}

function plainStepper<S, A>(game: Reducing<S, A>, first: S): Stepper<S, A> {
  let state = first;
  return {
    apply(action) {
      const before = state;
      state = game.reduce(state, action);
      return state !== before;
    },
    glimpse: () => state,
    state: () => state,
  };
}

export function createStepper<S, A>(game: Reducing<S, A>, first: S): Stepper<S, A> {
  const factory = factories.get(game) as StepperFactory<S, A> | undefined;
  return factory?.(game, first) ?? plainStepper(game, first);
}
