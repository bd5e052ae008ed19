import type { BoxesState } from './boxes';
import type { TrailState } from './trail';

/** What each kind of stepper needs of a game's state. */
interface StateOfKind {
  readonly boxes: BoxesState;
  readonly trail: TrailState;
}

const kinds = /* @__PURE__ */ new WeakMap<object, keyof StateOfKind>();

/**
 * Declares the stepper that fits a game, without loading it. A host's copy of the game may have
 * other rules, so the declaration does not pass to copies.
 */
export function steppedAs<
  Kind extends keyof StateOfKind,
  Rules extends { init(): StateOfKind[Kind] },
>(kind: Kind, game: Rules): Rules {
  kinds.set(game, kind);
  return game;
}

export function stepperKindOf(game: object): keyof StateOfKind | undefined {
  return kinds.get(game);
}
