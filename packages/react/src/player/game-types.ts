import type { Direction, Game, GameEvent, Run, Summary } from '@gamelets/core';

/** A game's types as one parameter. Code that serves every game uses this interface as it is. */
export interface GameTypes {
  readonly options: unknown;
  readonly state: unknown;
  readonly action: unknown;
  readonly summary: Summary;
  readonly event: GameEvent;
  /** What a feature adds to the props, to the definition and to the resolved options. */
  readonly props: object;
  readonly definition: object;
  readonly resolved: object;
}

export interface TypesOf<
  O,
  S,
  A,
  M extends Summary,
  E extends GameEvent = GameEvent,
> extends GameTypes {
  readonly options: O;
  readonly state: S;
  readonly action: A;
  readonly summary: M;
  readonly event: E;
}

export type RulesOf<T extends GameTypes = GameTypes> = Game<
  T['options'],
  T['state'],
  T['action'],
  T['summary'],
  T['event']
>;

export type RunOf<T extends GameTypes = GameTypes> = Run<
  T['options'],
  T['state'],
  T['action'],
  T['summary']
>;

/** Options as a host or a player gave them, not yet checked. */
export type Options = Readonly<Record<string, unknown>>;

/** A puzzle whose moves can be named by a direction. */
export interface Steered extends GameTypes {
  readonly action: { readonly direction: Direction };
}
