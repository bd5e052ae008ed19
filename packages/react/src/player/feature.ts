import type { Command } from './commands';
import type { Player } from './contract';
import type { GameTypes, RunOf } from './game-types';
import type { KeyMap } from './keys';
import type { PropChecks } from './prop-checks';
import type { Load, ResolvedOptions } from './resolve';
import type { PlayerState, Show } from './state';
import type { Messages } from './translate';

/**
 * Something that a game does besides play, and the points at which it meets the player. All but
 * `attach` and `fetchAhead` are pure functions of the state. What a feature must remember, it keeps in a `Slice`.
 */
export interface Feature<T extends GameTypes = GameTypes> {
  readonly name: string;
  /** The props that it owns, each with its check. */
  readonly props?: PropChecks;
  /** Its strings, in English. */
  readonly messages?: Messages;
  /** The usual keys of its commands. */
  readonly keys?: KeyMap;
  /**
   * For a feature that few games use: while it is wanted, the way to fetch the rest of it. The
   * options wait for that, and its hooks then stand in for these.
   */
  onDemand?(state: PlayerState<T>): (() => Promise<Feature<T>>) | false;
  /** Turns the options so far into those to play. It may hold the start, and may throw `GameError`. */
  resolve?(resolved: ResolvedOptions<T>, state: PlayerState<T>, load: Load): ResolvedOptions<T>;
  /** What stands in the game's place from the first render on, a server's too. */
  firstShow?(state: PlayerState<T>): Show | undefined;
  /**
   * Begins to listen to a player, once, after mount. What reaches outside the player goes inside
   * `player.whenever`, which cleans it up.
   */
  attach?(player: Player<T>): void;
  commands?(state: PlayerState<T>): readonly (Command<T> | false | undefined)[];
  /** The actions to play as a run is paused or put aside. */
  releases?(run: RunOf<T>, state: PlayerState<T>): readonly unknown[];
  /** A word that tells a game of this setup from others, such as the name of its mode. */
  labelOf?(setup: unknown, state: PlayerState<T>): string | undefined;
  /** Fields for the host's snapshot. It may be asked at every tick. */
  snapshot?(state: PlayerState<T>): object | undefined;
  /** Fields for the result of a game that has ended. */
  result?(state: PlayerState<T>): object | undefined;
  /** Fetches what play may need later. */
  fetchAhead?(state: PlayerState<T>): Promise<unknown> | false | undefined;
}
