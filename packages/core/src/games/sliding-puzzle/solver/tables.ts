import type { Size } from '../../../grid';
import type { Search } from '../../../search';
import { buildHeuristic, bytesToBuild, tableEntries, type Heuristic } from './heuristic';

/** The most entries in one table, for the quick set and the strong set. */
const TABLE_ENTRIES = [2 ** 20, 2 ** 24];
const ENTRIES_BUILT_PER_MS = 8000;

interface Tables {
  readonly groupSize: number;
  /** The cache owns the build, so that an abandoned search leaves it for the next to resume. */
  readonly build: Search<Heuristic>;
  heuristic?: Heuristic;
}

/** The pattern tables of one shape of board. */
export interface Shelf {
  readonly size: Size;
  sets: Tables[];
}

let cached: Shelf | undefined;

/** Keeps the tables of the latest shape alone, and of those only what fits in `maxBytes`. */
export function shelfFor({ rows, columns }: Size, maxBytes: number): Shelf {
  const size = { rows, columns };
  if (cached?.size.rows !== rows || cached.size.columns !== columns) {
    cached = { size, sets: [] };
  }
  const { sets } = cached;
  const groupSizes = TABLE_ENTRIES.map((entries) => largestGroup(rows * columns, entries));
  let room = maxBytes;
  cached.sets = [...new Set(groupSizes)].flatMap((groupSize) => {
    if (bytesToBuild(size, groupSize) > room) return [];
    room -= tableEntries(size, groupSize);
    const kept = sets.find((set) => set.groupSize === groupSize);
    return kept ?? { groupSize, build: buildHeuristic(size, groupSize) };
  });
  return cached;
}

function largestGroup(cells: number, maxEntries: number): number {
  let groupSize = 1;
  while (cells ** (groupSize + 1) <= maxEntries && groupSize < (cells - 1) / 2) groupSize++;
  return groupSize;
}

export function strongestBuilt({ sets }: Shelf): Heuristic | undefined {
  return sets.filter((set) => set.heuristic).at(-1)?.heuristic;
}

/**
 * Builds the quick tables, and the strong ones once a search has taken half of what they cost,
 * provided that there is time left to use them.
 */
export function* stockShelf(shelf: Shelf, msSpent: number, msLeft: number): Search<void> {
  for (const [rank, set] of shelf.sets.entries()) {
    if (set.heuristic) continue;
    const buildMs = tableEntries(shelf.size, set.groupSize) / ENTRIES_BUILT_PER_MS;
    if (rank > 0 && (msSpent < buildMs / 2 || msLeft < buildMs * 1.5)) return;
    while (!set.heuristic) {
      const slice = set.build.next();
      if (slice.done) set.heuristic = slice.value;
      else yield;
    }
  }
}
