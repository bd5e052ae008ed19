import type { PosterProps } from './types';

export const FOUR_WAYS = ['up', 'down', 'left', 'right'];

/** The shape of a board of this `size`. A wrong one is for the game to refuse. */
export function ratioOfSize(size: PosterProps['size']): number {
  const { columns, rows } = Object(size);
  return columns > 0 && rows > 0 ? columns / rows : 1;
}

export function firstModeOf({ mode, modes }: PosterProps): string {
  return mode ?? modes?.[0] ?? 'classic';
}
