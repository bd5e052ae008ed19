import type { Size } from '@gamelets/core';
import { isTakenAway, type Command } from '../../player/commands';
import type { Feature } from '../../player/feature';
import { focusing } from '../../player/standard-commands';
import { hasOwnStartScreen, type PlayerState } from '../../player/state';
import type { SlidingPuzzleTypes } from './types';

const USUAL_SIDES = { small: 3, medium: 4, large: 5 };

const squareOf = (side: number): Size => ({ rows: side, columns: side });

/** Whether the start screen is up, and the host has left the size to the player. */
export function isSizeOpen(state: PlayerState): boolean {
  return !state.show && state.status === 'ready' && hasOwnStartScreen(state);
}

function shuffleCommand(state: PlayerState): Command {
  const { show, status, isSeedDrawn } = state;
  return {
    name: 'shuffle',
    isEnabled: !show && status !== 'ready' && isSeedDrawn && !isTakenAway(state, 'restart'),
    run: (player) => player.newGame(),
  };
}

/** New shuffle; and in place of Start, the three usual sizes and any other that was chosen. */
export const sizes: Feature<SlidingPuzzleTypes> = {
  name: 'sizes',
  keys: { small: ['l'], medium: ['m'], large: ['h'] },
  commands(state) {
    if (!isSizeOpen(state)) return [shuffleCommand(state)];
    const isNewPlayer = !state.chosen.size && !state.hasBeenPlayed;
    const suggested = isNewPlayer ? squareOf(USUAL_SIDES.small) : state.run.state;
    const command = (name: string, { rows, columns }: Size): Command => ({
      name,
      label: state.t(name in USUAL_SIDES ? name : 'size', { rows, columns }),
      places: ['card'],
      replaces: 'start',
      isPrimary: rows === suggested.rows && columns === suggested.columns,
      run: focusing((player) => player.newGame({ size: { rows, columns } })),
    });
    const usual = Object.entries(USUAL_SIDES).map(([name, side]) => command(name, squareOf(side)));
    return [...usual, !usual.some(({ isPrimary }) => isPrimary) && command('otherSize', suggested)];
  },
};
