import type { Size } from '@gamelets/core';
import type { Command } from '../../input/commands';
import type { SlidingPuzzleFrame } from './definition';

const OFFERED_SIDES = { small: 3, medium: 4, large: 5 };

/** The start screen's buttons: the three usual sizes, and the present one if it is none of them. */
export function sizeCommands({ controller, t }: SlidingPuzzleFrame, present: Size): Command[] {
  const command = (intent: string, { rows, columns }: Size): Command => ({
    intent,
    label: t('sliding-puzzle.size', { rows, columns }),
    isPrimary: rows === present.rows && columns === present.columns,
    run: () => controller.restart({ size: { rows, columns } }),
  });
  const usual = Object.entries(OFFERED_SIDES).map(([intent, side]) =>
    command(intent, { rows: side, columns: side }),
  );
  return usual.some(({ isPrimary }) => isPrimary) ? usual : [...usual, command('start', present)];
}
