// Which picture is shown to a player who has chosen none.
import type { Player } from '../../../player/contract';
import type { CleanUp } from '../../../player/listen';
import type { SlidingPuzzleTypes } from '../types';

const DAY_MS = 86_400_000;

/** The stored count holds for one day, so that everyone's first game of a day has its picture. */
function turnsOn(day: string | undefined, stored: unknown): number {
  const { day: storedDay, count } = Object(stored);
  return storedDay === day && Number.isSafeInteger(count) ? count : 0;
}

/** Of `names`, the next each day, and the next after each win. */
export function nameInTurn(
  names: readonly string[],
  day: string | undefined,
  stored: unknown,
): string | undefined {
  const days = day ? Date.parse(day) / DAY_MS : 0;
  return names.at((days + turnsOn(day, stored)) % names.length);
}

/** Call it at a win. Its clean-up turns to the next picture, if the player has gone on. */
export function turnAfterWin(player: Player<SlidingPuzzleTypes>): CleanUp {
  const { given } = player.getState();
  return () => {
    const now = player.getState();
    if (now.status === 'won' || now.given !== given) return;
    const { day } = now.resolved;
    player.remember('pictureTurns', (stored) => ({ day, count: turnsOn(day, stored) + 1 }));
  };
}
