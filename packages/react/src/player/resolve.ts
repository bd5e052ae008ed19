import type { GameError } from '@gamelets/core';
import type { Feature } from './feature';
import type { GameTypes, Options } from './game-types';
import type { Records } from './records';
import type { PlayerState } from './state';
import { stableStringify, toGameError } from './values';

/** The game to open, once each feature has had its say. */
export interface PlayerOptions {
  /** Missing while they are loading, and if there is an `error`. */
  readonly options?: Options;
  readonly error?: GameError;
  /** The play time after which the game is lost. Such a game has records of its own. */
  readonly allowedMs?: number;
  /** Whose game it is. When that changes, the player forgets all that it knew of the last one. */
  readonly scope?: string;
  /** Best scores that the host keeps. They are shown in place of the player's, and never stored. */
  readonly records?: Records;
  /** Whether it stands apart from the player's usual games, so that nothing of it is kept. */
  readonly isOneOff?: boolean;
  /** Whether it stays `loading` until a feature calls `restore` or `release`. */
  readonly isHeld?: boolean;
  /**
   * Set if the start screen has choices. An option that is listed may have those values alone; any
   * other is open unless the host gave it.
   */
  readonly offered?: Readonly<Record<string, readonly unknown[] | undefined>>;
  /** The features that came on demand, by name. */
  readonly fetched?: Readonly<Record<string, Feature>>;
}

export type ResolvedOptions<T extends GameTypes = GameTypes> = PlayerOptions & T['resolved'];

/**
 * The value of a task, which runs once for each `key`, and never before mount. Until there is a
 * value it returns undefined, and the options are resolved again as it comes. Throws if the task did.
 */
export type Load = <Value>(
  key: unknown,
  task: (signal: AbortSignal) => Value | Promise<Value>,
) => Value | undefined;

/** A later feature still runs after an error, since it may name the `scope`. */
export function resolveOptions(state: PlayerState, load: Load): ResolvedOptions {
  let resolved: ResolvedOptions = { options: state.hostOptions };
  for (const feature of state.features) {
    try {
      const fetchRest = feature.onDemand?.(state);
      const rest = fetchRest ? load(['feature', feature.name], fetchRest) : undefined;
      if (rest) resolved = { ...resolved, fetched: { ...resolved.fetched, [feature.name]: rest } };
      else if (fetchRest) resolved = { ...resolved, options: undefined };
      resolved = (rest ?? feature).resolve?.(resolved, state, load) ?? resolved;
    } catch (cause) {
      const error = resolved.error ?? toGameError(cause, 'invalid-option');
      resolved = { ...resolved, options: undefined, error };
    }
  }
  return resolved;
}

/** A game begins anew only when this changes. */
export function identityOf({ options, error, allowedMs, scope }: ResolvedOptions): string {
  return stableStringify([options, error?.message, allowedMs, scope]);
}
