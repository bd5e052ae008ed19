import type { SnakeFoodKind } from '@gamelets/core/snake';

/** Path data on a 24×24 grid: an apple, a gem, a star and a pear, so that shape tells them apart. */
export const FOOD_SHAPES: Readonly<Record<SnakeFoodKind, string>> = {
  red: 'M12 8C6 4 2 8 3 14s5 9 9 7c4 2 8-1 9-7S18 4 12 8q0-6 5-6 0 4-5 6z',
  blue: 'M7 4h10l5 6-10 12L2 10z',
  white: 'm12 2 3 7 7 1-5 5 1 7-6-4-6 4 1-7-5-5 7-1z',
  green: 'M12 2q3 0 3 4t3 6c4 5 1 10-6 10S2 17 6 12q3-2 3-6t3-4z',
};
