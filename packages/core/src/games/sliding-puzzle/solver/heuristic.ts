import type { Size } from '../../../grid';
import type { Search } from '../../../search';
import { GAP } from '../tiles';
import { fillTables, groupHomes, scratchBytesPerEntry } from './patterns';

/**
 * Two lower bounds on the moves left, each a sum over groups of tiles. View 0 sees the board as it
 * is and view 1 sees it transposed, which on a square board needs no further tables.
 */
export interface Heuristic {
  readonly distances: Uint8Array;
  /** A tile's group, at `tile * 2 + view`. */
  readonly groupOf: Int32Array;
  /** The change in that group's index as the gap steps onto it, at `(tile * 4 + step) * 2 + view`. */
  readonly shifts: Int32Array;
  /** Each group's index into `distances`, and their sum in each view. */
  assess(tiles: readonly number[]): { indexes: Int32Array; bounds: [number, number] };
}

function transpose({ rows, columns }: Size): Size {
  return { rows: columns, columns: rows };
}

function entriesOfView(size: Size, groupSize: number): number {
  const cells = size.rows * size.columns;
  return groupHomes(size, groupSize).reduce((sum, homes) => sum + cells ** homes.length, 0);
}

export function tableEntries(size: Size, groupSize: number): number {
  const transposed = size.rows === size.columns ? 0 : entriesOfView(transpose(size), groupSize);
  return entriesOfView(size, groupSize) + transposed;
}

export function bytesToBuild(size: Size, groupSize: number): number {
  const cells = size.rows * size.columns;
  return tableEntries(size, groupSize) + cells ** groupSize * scratchBytesPerEntry(cells);
}

/** With groups of one this is the Manhattan distance, which suits a board of any size. */
export function* buildHeuristic(size: Size, groupSize: number): Search<Heuristic> {
  const { rows, columns } = size;
  const cells = rows * columns;
  const distances = new Uint8Array(tableEntries(size, groupSize));
  const groupOf = new Int32Array(cells * 2);
  const weights = new Int32Array(cells * 2);
  const shifts = new Int32Array(cells * 8);
  const offsets: number[] = [];
  const viewOfGroup: number[] = [];
  const seenIn = (view: number, cell: number): number =>
    view === 0 ? cell : (cell % columns) * rows + Math.floor(cell / columns);

  let offset = 0;
  for (const [view, shape] of [size, transpose(size)].entries()) {
    const groups = groupHomes(shape, groupSize);
    if (view === 1 && rows === columns) offset = 0;
    else yield* fillTables(shape, groups, distances.subarray(offset));

    const tileMoves = view === 0 ? [columns, -columns, 1, -1] : [1, -1, rows, -rows];
    for (const homes of groups) {
      homes.forEach((home, digit) => {
        const tile = 1 + (view === 0 ? home : (home % rows) * columns + Math.floor(home / rows));
        groupOf[tile * 2 + view] = offsets.length;
        const weight = (weights[tile * 2 + view] = cells ** digit);
        tileMoves.forEach((move, step) => (shifts[(tile * 4 + step) * 2 + view] = move * weight));
      });
      offsets.push(offset);
      viewOfGroup.push(view);
      offset += cells ** homes.length;
    }
  }

  const assess: Heuristic['assess'] = (tiles) => {
    const indexes = Int32Array.from(offsets);
    tiles.forEach((tile, cell) => {
      for (let view = 0; view < 2 && tile !== GAP; view++) {
        indexes[groupOf[tile * 2 + view]] += weights[tile * 2 + view] * seenIn(view, cell);
      }
    });
    const bounds: [number, number] = [0, 0];
    indexes.forEach((index, group) => (bounds[viewOfGroup[group]] += distances[index]));
    return { indexes, bounds };
  };
  return { distances, groupOf, shifts, assess };
}
