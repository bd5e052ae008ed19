import type { Search } from '../../../search';
import { GAP } from '../tiles';
import { neighbourTable, type Board, type Route } from './board';
import type { Heuristic } from './heuristic';

// A node is a row of integers: these fields, then the groups' indexes, then the tiles.
const GAP_CELL = 0;
const STEP_BACK = 1;
const HASH = 2;
const BOUND = 3;
const OTHER_BOUND = 4;
const INDEXES = 5;

const CHILDREN_PER_NODE = 4;
const SEEN_PER_NODE = 8;
/** A beam that gets no nearer for this many steps is lost among its tiles' detours. */
const PATIENCE = 100;
const FIELDS_PER_SLICE = 200_000;
/** Children whose scores are further than this above the last layer's best count as equal. */
const SCORE_RANGE = 256;

export function beamBytesPerNode(board: Board, heuristic: Heuristic, limit: number): number {
  const fields = INDEXES + heuristic.assess(board.tiles).indexes.length + board.tiles.length;
  return 4 * (2 * fields + 2 * CHILDREN_PER_NODE + 2 * SEEN_PER_NODE + limit);
}

function hashOf(tile: number, cell: number): number {
  const mixed = Math.imul(tile * 512 + cell, 0x9e3779b1);
  const remixed = Math.imul(mixed ^ (mixed >>> 15), 0x85ebca6b);
  return remixed ^ (remixed >>> 13);
}

/** Beam search for a route of at most `limit` steps, keeping the best `width` boards at each depth. */
export function* beamSearch(
  board: Board,
  heuristic: Heuristic,
  width: number,
  limit: number,
): Search<Route | undefined> {
  const { distances, groupOf, shifts } = heuristic;
  const { indexes, bounds } = heuristic.assess(board.tiles);
  const neighbours = neighbourTable(board);
  const tilesAt = INDEXES + indexes.length;
  const stride = tilesAt + board.tiles.length;
  const nodes = new Int32Array(2 * width * stride);
  nodes.set([board.tiles.indexOf(GAP), -1, 1, ...bounds, ...indexes, ...board.tiles]);

  // A child is `parent * 4 + step` until it is chosen, so that only the chosen are copied.
  const children = new Int32Array(width * CHILDREN_PER_NODE);
  const ranks = new Int32Array(children.length);
  const rankCounts = new Int32Array(SCORE_RANGE);
  // Lossy: a forgotten board is merely searched twice.
  const seen = new Int32Array(1 << (32 - Math.clz32(width * SEEN_PER_NODE)));
  const layers: Int32Array[] = [];
  let childCount = 0;
  let bestScore = bounds[0] + bounds[1];

  const nodeAt = (depth: number, node: number): number => ((depth & 1) * width + node) * stride;

  function change(at: number, tile: number, step: number, view: number): number {
    const index = nodes[at + INDEXES + groupOf[tile * 2 + view]];
    return distances[index + shifts[tile * 8 + step * 2 + view]] - distances[index];
  }

  function expand(depth: number, from: number, to: number): void {
    const lowestScore = bestScore - SCORE_RANGE / 2;
    for (let parent = from; parent < to; parent++) {
      const at = nodeAt(depth, parent);
      const gap = nodes[at + GAP_CELL];
      for (let step = 0; step < 4; step++) {
        const cell = neighbours[gap * 4 + step];
        if (cell < 0 || step === nodes[at + STEP_BACK]) continue;
        const tile = nodes[at + tilesAt + cell];
        const bound = nodes[at + BOUND] + change(at, tile, step, 0);
        const otherBound = nodes[at + OTHER_BOUND] + change(at, tile, step, 1);
        if (depth + Math.max(bound, otherBound) >= limit) continue;
        const hash = nodes[at + HASH] ^ hashOf(tile, cell) ^ hashOf(tile, gap);
        if (seen[hash & (seen.length - 1)] === hash) continue;
        seen[hash & (seen.length - 1)] = hash;

        const rank = Math.max(0, Math.min(SCORE_RANGE - 1, bound + otherBound - lowestScore));
        rankCounts[rank]++;
        ranks[childCount] = rank;
        children[childCount++] = parent * 4 + step;
      }
    }
  }

  /** The best `width` children by counting, with one of the very best first. */
  function choose(): Int32Array {
    const chosen = new Int32Array(Math.min(width, childCount));
    for (let rank = 0, start = 0; rank < SCORE_RANGE; rank++) {
      const count = rankCounts[rank];
      rankCounts[rank] = start;
      start += count;
    }
    for (let child = 0; child < childCount; child++) {
      const place = rankCounts[ranks[child]]++;
      if (place < width) chosen[place] = children[child];
    }
    rankCounts.fill(0);
    childCount = 0;
    return chosen;
  }

  function makeNodes(depth: number, from: number, to: number): void {
    const chosen = layers[depth];
    for (let node = from; node < to; node++) {
      const source = nodeAt(depth, chosen[node] >> 2);
      const step = chosen[node] & 3;
      const at = nodeAt(depth + 1, node);
      nodes.copyWithin(at, source, source + stride);
      const gap = nodes[at + GAP_CELL];
      const cell = neighbours[gap * 4 + step];
      const tile = (nodes[at + tilesAt + gap] = nodes[at + tilesAt + cell]);
      nodes[at + GAP_CELL] = cell;
      nodes[at + STEP_BACK] = step ^ 1;
      nodes[at + HASH] ^= hashOf(tile, cell) ^ hashOf(tile, gap);
      for (let view = 0; view < 2; view++) {
        nodes[at + BOUND + view] += change(at, tile, step, view);
        nodes[at + INDEXES + groupOf[tile * 2 + view]] += shifts[tile * 8 + step * 2 + view];
      }
    }
  }

  const slice = Math.ceil(FIELDS_PER_SLICE / stride);
  let sinceYield = 0;
  let [record, recordDepth] = [bestScore, 0];
  for (let depth = 0, count = 1; bestScore > 0; depth++) {
    for (let from = 0; from < count; from += slice) {
      if (from > 0) yield;
      expand(depth, from, Math.min(count, from + slice));
    }
    count = (layers[depth] = choose()).length;
    if (count === 0) return undefined;
    for (let from = 0; from < count; from += slice) {
      if (from > 0) yield;
      makeNodes(depth, from, Math.min(count, from + slice));
    }
    const best = nodeAt(depth + 1, 0);
    bestScore = nodes[best + BOUND] + nodes[best + OTHER_BOUND];
    if (bestScore < record) [record, recordDepth] = [bestScore, depth];
    else if (depth - recordDepth > PATIENCE) return undefined;
    if ((sinceYield += count + 16) >= slice) {
      sinceYield = 0;
      yield;
    }
  }
  return traceBack(layers);
}

function traceBack(layers: readonly Int32Array[]): Route {
  const route: Route = [];
  for (let depth = layers.length - 1, node = 0; depth >= 0; depth--) {
    route.push(layers[depth][node] & 3);
    node = layers[depth][node] >> 2;
  }
  return route.reverse();
}
