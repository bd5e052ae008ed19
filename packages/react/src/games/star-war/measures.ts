import { ASSAULT_WIDTH } from '@gamelets/core/internal/games/star-war/assault/field';
import { FIELD_WIDTH } from '@gamelets/core/internal/games/star-war/field';
import type { StarWarState } from '@gamelets/core/star-war';

export function padded(value: number, digits = 2): string {
  return String(value).padStart(digits, '0');
}

/** Assault's field stands upright. */
export function fieldWidthOf({ mode }: Pick<StarWarState, 'mode'>): number {
  return mode === 'assault' ? ASSAULT_WIDTH : FIELD_WIDTH;
}
