import { fixesSeed } from '../../player/attempts';
import type { Options } from '../../player/game-types';

const CHOICES = ['size', 'tickMs', 'edges', 'food'] as const;

export type SnakeChoice = (typeof CHOICES)[number];

/** The options that the start screen offers: those left out, unless the host gave a seed. */
export function openChoices(given: Options): SnakeChoice[] {
  return fixesSeed(given) ? [] : CHOICES.filter((option) => !(option in given));
}
