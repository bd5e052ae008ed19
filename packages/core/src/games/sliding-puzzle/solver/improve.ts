import type { Search } from '../../../search';
import { beamBytesPerNode, beamSearch } from './beam';
import type { Board, Route } from './board';
import { findWithin } from './deepening';
import { buildHeuristic, type Heuristic } from './heuristic';
import { MAX_PATTERN_CELLS } from './patterns';
import { peel } from './peel';
import { shelfFor, stockShelf, strongestBuilt } from './tables';

const TABLE_MEMORY_SHARE = 0.6;
const BEAM_MEMORY_SHARE = 0.25;
const FIRST_WIDTH = 64;
const WIDENING = 4;
const FIRST_PROOF_SLICES = 8;
/** With its bounds this many moves apart, a proof is worth most of the time. */
const PROOF_IN_REACH = 8;

/** What is known so far. It is sound at every yield, so the search can be stopped at any. */
export interface Progress {
  best?: Route;
  /** No route is shorter than this. */
  lowerBound: number;
}

export interface Budget {
  readonly deadline: number;
  readonly bytes: number;
}

/** How far the best route may be from optimal. */
export function slack({ best, lowerBound }: Progress): number {
  return best ? best.length - lowerBound : Infinity;
}

/** IDA*. All routes of a board are even or all are odd, so the bound rises by two. */
function* prove(board: Board, heuristic: Heuristic, progress: Progress): Search<void> {
  progress.lowerBound = Math.max(progress.lowerBound, ...heuristic.assess(board.tiles).bounds);
  while (slack(progress) > 0) {
    const route = yield* findWithin(board, heuristic, progress.lowerBound);
    if (route) progress.best = route;
    else progress.lowerBound += 2;
  }
}

function* resume(search: Search<void>, goesOn: (slices: number) => boolean): Search<void> {
  for (let slices = 0; goesOn(slices) && !search.next().done; slices++) yield;
}

/** Finds a route at once, then closes in on the optimum from above (beams) and below (IDA*). */
export function* improve(board: Board, budget: Budget, progress: Progress): Search<void> {
  const msLeft = (): number => budget.deadline - Date.now();
  progress.best = yield* peel(board);
  let heuristic = yield* buildHeuristic(board, 1);
  let proof = prove(board, heuristic, progress);
  yield* resume(proof, (slices) => slices < FIRST_PROOF_SLICES);

  const shelf =
    board.tiles.length <= MAX_PATTERN_CELLS
      ? shelfFor(board, budget.bytes * TABLE_MEMORY_SHARE)
      : undefined;
  for (let width = FIRST_WIDTH, lastWidth = 0; slack(progress) > 0;) {
    if (shelf && lastWidth > 0) yield* stockShelf(shelf, msLeft());
    const strongest = shelf && strongestBuilt(shelf);
    if (strongest && strongest !== heuristic) {
      heuristic = strongest;
      proof = prove(board, heuristic, progress);
      lastWidth = 0;
    }

    const start = Date.now();
    const limit: number = progress.best.length - 2;
    const nodeBytes = beamBytesPerNode(board, heuristic, limit);
    width = Math.floor(Math.min(width, (budget.bytes * BEAM_MEMORY_SHARE) / nodeBytes));
    const isWider = width > lastWidth;
    if (isWider) {
      progress.best = (yield* beamSearch(board, heuristic, width, limit)) ?? progress.best;
      lastWidth = width;
    } else if (!shelf && slack(progress) > PROOF_IN_REACH) return;
    const beamMs = isWider ? Date.now() - start + 1 : 100;

    const proofStart = Date.now();
    yield* resume(proof, () => {
      const share = slack(progress) <= PROOF_IN_REACH ? 8 : 1 / 16;
      return Date.now() - proofStart < beamMs * share;
    });
    if (shelf) shelf.searchedMs += Date.now() - start;
    // An unfinished beam is worth nothing, so the last one is cut to fit the time.
    const affordable = (0.8 * msLeft()) / beamMs;
    width *= affordable < WIDENING * 2 ? affordable : WIDENING;
    width = Math.max(width, lastWidth);
  }
}
