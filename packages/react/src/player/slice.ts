export type Slices = ReadonlyMap<Slice<unknown>, unknown>;

/** A feature's own part of the player's state. `player.set` changes it. */
export interface Slice<Value> {
  /** Whether it holds nothing of one user's, and so stays when the options' `scope` changes. */
  readonly outlastsScope: boolean;
  of(state: { readonly slices: Slices }): Value;
}

export function createSlice<Value>(initial: Value, { outlastsScope = false } = {}): Slice<Value> {
  const slice: Slice<Value> = {
    outlastsScope,
    of: ({ slices }) => (slices.has(slice) ? (slices.get(slice) as Value) : initial),
  };
  return slice;
}
