import type { Direction } from '@gamelets/core';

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
