import type { Direction } from '@gamelets/core';
import type { GameTypes } from '../player/game-types';

/** One thing that a player presses, by key, pad or gamepad. */
export interface GameControl<Action> {
  /** Each matches `event.code` (`'KeyW'`, a place) or `event.key` (`'z'`, a letter). */
  readonly keys?: readonly string[];
  /** Its name on the pad and among the keys. A direction has one already. */
  readonly label?: string;
  /** Played as it goes down. */
  readonly press: Action;
  /** Played as it comes up, and if it is still down at a pause, a blur or a restore. */
  readonly release?: Action;
  /** Whether a held key presses it again and again. */
  readonly repeat?: boolean;
}

export interface Control<T extends GameTypes = GameTypes> extends GameControl<T['action']> {
  /** Played in place of `press` with Shift. */
  pressFar?(state: T['state']): readonly T['action'][];
}

export type Controls<T extends GameTypes = GameTypes> = Readonly<Record<string, Control<T>>>;

export const DIRECTION_KEYS: Readonly<Record<Direction, readonly string[]>> = {
  left: ['ArrowLeft', 'KeyA'],
  up: ['ArrowUp', 'KeyW'],
  down: ['ArrowDown', 'KeyS'],
  right: ['ArrowRight', 'KeyD'],
};

/** A control that is named for a direction takes swipes, and has an arrow on the pad. */
export function isDirection(name: string): name is Direction {
  return Object.hasOwn(DIRECTION_KEYS, name);
}

/** A control on the arrows and WASD for each of the four directions. */
export function fourWays<Made>(
  make: (direction: Direction) => Made,
): Record<string, Made & { keys: readonly string[] }> {
  const directions = Object.keys(DIRECTION_KEYS).filter(isDirection);
  return Object.fromEntries(
    directions.map((name) => [name, { keys: DIRECTION_KEYS[name], ...make(name) }]),
  );
}
