import type { Size } from '../../grid';
import { roll, seedDice } from '../../random';

export const GAP = 0;

export function isSolved(tiles: readonly number[]): boolean {
  return tiles.every((tile, cell) => tile === (cell + 1) % tiles.length);
}

/**
 * Each move swaps the gap with a neighbour, so on a solvable board of any shape the swaps that
 * would sort it and the gap's distance from home are both even or both odd.
 */
export function isSolvable(tiles: readonly number[], { rows, columns }: Size): boolean {
  const homes = tiles.map((tile) => (tile === GAP ? tiles.length : tile) - 1);
  let swaps = 0;
  for (let cell = 0; cell < homes.length; cell++) {
    for (let home = homes[cell]; home !== cell; home = homes[cell], swaps++) {
      homes[cell] = homes[home];
      homes[home] = home;
    }
  }
  const gap = tiles.indexOf(GAP);
  const gapDistance = rows - 1 - Math.floor(gap / columns) + columns - 1 - (gap % columns);
  return (swaps + gapDistance) % 2 === 0;
}

/** Uniform over the solvable, unsolved boards. */
export function shuffle(size: Size, seed: string): number[] {
  const dice = seedDice(seed);
  const tiles = Array.from({ length: size.rows * size.columns }, (_, tile) => tile);
  const swap = (a: number, b: number): void => {
    [tiles[a], tiles[b]] = [tiles[b], tiles[a]];
  };
  do {
    for (let cell = tiles.length - 1; cell > 0; cell--) swap(cell, roll(dice, cell + 1));
    if (!isSolvable(tiles, size)) swap(tiles.indexOf(1), tiles.indexOf(2));
  } while (isSolved(tiles));
  return tiles;
}
