import type { Size } from '../../../grid';
import type { Search } from '../../../search';
import { cellDistance, neighbourTable } from './board';

/** Larger boards would take too long to build tables for. The build also needs a bit a cell. */
export const MAX_PATTERN_CELLS = 25;

const PLACEMENTS_PER_SLICE = 8192;

/** Groups that beat the general rule, by `rows x columns / group size`. A letter is a group. */
const LAYOUTS: Readonly<Record<string, string>> = {
  '4x4/5': 'aaaa bacc bbcc bbc',
  '4x4/6': 'aaab ccbb ccbb ccb',
  '5x5/4': 'aaaab cccbb dceeb ddeff deff',
};

/** Splits the tiles' homes into compact groups, since it is neighbours that get in each other's way. */
export function groupHomes({ rows, columns }: Size, groupSize: number): number[][] {
  const homes = Array.from({ length: rows * columns - 1 }, (_, cell) => cell);
  const layout = LAYOUTS[`${rows}x${columns}/${groupSize}`]?.replaceAll(' ', '');
  if (layout) return [...new Set(layout)].map((name) => homes.filter((at) => layout[at] === name));

  // To and fro along bands two rows high. Starting beside the gap's home puts both its neighbours
  // in one group, which then knows what the last moves must be.
  const rank = (cell: number): number => {
    const band = Math.floor((rows - 1 - Math.floor(cell / columns)) / 2);
    return band * columns + (band % 2 === 1 ? cell % columns : columns - 1 - (cell % columns));
  };
  homes.sort((a, b) => rank(a) - rank(b));
  return Array.from({ length: Math.ceil(homes.length / groupSize) }, (_, group) =>
    homes.slice(group * groupSize, (group + 1) * groupSize),
  );
}

/** The working memory of `fillTables` for each entry of its largest table. */
export function scratchBytesPerEntry(cells: number): number {
  return (cells <= 16 ? 2 : 4) + 2 / 8;
}

/**
 * Fills `distances` with one additive pattern table (Korf and Felner) after another: for each
 * placement of a group, the fewest moves of its own tiles that bring it home. A placement's index
 * has the tiles' cells as its digits, lowest first.
 */
export function* fillTables(size: Size, groups: number[][], distances: Uint8Array): Search<void> {
  const cells = size.rows * size.columns;
  const largest = Math.max(...groups.map((homes) => cells ** homes.length));
  const gaps = cells <= 16 ? new Uint16Array(largest) : new Uint32Array(largest);
  let offset = 0;
  for (const homes of groups) {
    const table = distances.subarray(offset, (offset += cells ** homes.length));
    if (homes.length > 1) yield* fillPattern(size, homes, table, gaps.fill(0));
    else for (let at = 0; at < cells; at++) table[at] = cellDistance(at, homes[0], size.columns);
  }
}

/**
 * Breadth-first from the goal. `gaps` holds, for each placement, the cells that the gap has reached
 * so far. A frontier is a bit set, swept in order so that memory is read in streams.
 */
function* fillPattern(
  size: Size,
  homes: number[],
  table: Uint8Array,
  gaps: Uint16Array | Uint32Array,
): Search<void> {
  const { columns } = size;
  const cells = size.rows * columns;
  const adjacent = new Int32Array(cells);
  neighbourTable(size).forEach((cell, at) => {
    if (cell >= 0) adjacent[at >> 2] |= 1 << cell;
  });
  const everywhere = (1 << cells) - 1;
  let firstColumn = 0;
  for (let cell = 0; cell < cells; cell += columns) firstColumn |= 1 << cell;
  const placed = new Int32Array(homes.length);

  function expand(index: number, distance: number, next: Int32Array): void {
    let free = everywhere;
    for (let tile = 0, digits = index; tile < placed.length; tile++) {
      const higher = (digits / cells) | 0;
      free ^= 1 << (placed[tile] = digits - higher * cells);
      digits = higher;
    }
    let region = gaps[index] | 0;
    for (let before = 0; region !== before;) {
      before = region;
      const sideways = ((region << 1) & ~firstColumn) | ((region & ~firstColumn) >>> 1);
      region |= (sideways | (region << columns) | (region >>> columns)) & free;
    }
    gaps[index] = region;

    for (let tile = 0, weight = 1; tile < placed.length; tile++, weight *= cells) {
      const from = placed[tile];
      for (let targets = adjacent[from] & region; targets !== 0; targets &= targets - 1) {
        const moved = index + (lowestBit(targets) - from) * weight;
        const known = gaps[moved] | 0;
        if ((known >>> from) & 1) continue;
        if (known === 0) table[moved] = distance;
        gaps[moved] = known | (1 << from);
        next[moved >> 5] |= 1 << moved;
      }
    }
  }

  let frontier = new Int32Array(Math.ceil(table.length / 32));
  let next = new Int32Array(frontier.length);
  let expanded = 0;

  /** Expands a slice of the frontier, and returns the word to go on from. */
  function sweep(word: number, distance: number): number {
    const pauseAt = expanded + PLACEMENTS_PER_SLICE;
    for (; word < frontier.length && expanded < pauseAt; word++) {
      for (let bits = frontier[word]; bits !== 0; bits &= bits - 1, expanded++) {
        expand(word * 32 + lowestBit(bits), distance, next);
      }
    }
    return word;
  }

  const goal = homes.reduceRight((index, home) => index * cells + home, 0);
  gaps[goal] = 1 << (cells - 1);
  frontier[goal >> 5] = 1 << goal;
  for (let distance = 1, before = -1; expanded > before; distance++) {
    before = expanded;
    for (let word = 0; word < frontier.length; word = sweep(word, distance)) yield;
    [frontier, next] = [next, frontier.fill(0)];
  }
}

function lowestBit(bits: number): number {
  return 31 - Math.clz32(bits & -bits);
}
