import type { Search } from '../../../search';
import { beamBytesPerNode, beamSearch } from './beam';
import { unsolvedCorner, type Board } from './board';
import { buildHeuristic, type Heuristic } from './heuristic';
import { peel, type Peeling } from './peel';
import { offer, prove, slack, type Progress } from './proof';
import { shelfFor, stockShelf, strongestBuilt } from './tables';

const TABLE_MEMORY_SHARE = 0.6;
const BEAM_MEMORY_SHARE = 0.25;
const SETBACK_COSTS = [8, 5, 3, 12, 6, 4, 2];
const FIRST_PROOF_SLICES = 4;
const FIRST_WIDTH = 100;
const WIDENING = 4;
/** The part of the time left that a last beam is sized to take. Unfinished, it is worth nothing. */
const LAST_BEAM_SHARE = 0.75;
/** With the bounds this many moves apart, a proof gets most of the time. */
const PROOF_IN_REACH = 8;
/** With the bounds further apart than this, a large board is left once the beams are done. */
const PROOF_CONCEIVABLE = 32;
const PROOF_MS_PER_BEAM_MS = { inReach: 8, outOfReach: 1 / 16 };

export interface Budget {
  readonly deadline: number;
  readonly bytes: number;
}

function* resume(search: Search<void>, goesOn: (slices: number) => boolean): Search<void> {
  for (let slices = 0; goesOn(slices) && !search.next().done; slices++) yield;
}

/** No one cost is best for every board, so a large one is peeled with each. */
function* bestPeeling(board: Board, first: Peeling, progress: Progress): Search<Peeling> {
  let best = first;
  for (const cost of first.core === board ? [] : SETBACK_COSTS.slice(1)) {
    const peeling = yield* peel(board, cost);
    offer(progress, peeling.route);
    if (peeling.opening.length < best.opening.length) best = peeling;
  }
  return best;
}

/** Finds a route at once, then closes in on the optimum from above (beams) and below (IDA*). */
export function* improve(board: Board, budget: Budget, progress: Progress): Search<void> {
  const began = Date.now();
  const first = yield* peel(board, SETBACK_COSTS[0]);
  offer(progress, first.route);
  const manhattan = yield* buildHeuristic(board, 1);
  let proof = prove(board, manhattan, progress);
  yield* resume(proof, (slices) => slices < FIRST_PROOF_SLICES);

  const { core, opening, route } = yield* bestPeeling(board, first, progress);
  const isLarge = core !== board;
  const shelf = shelfFor(core, budget.bytes * TABLE_MEMORY_SHARE);
  let heuristic = isLarge ? yield* buildHeuristic(core, 1) : manhattan;
  let coreLength = route.length - opening.length;

  const widest = (of: Board, guide: Heuristic, limit: number): number =>
    Math.floor((budget.bytes * BEAM_MEMORY_SHARE) / beamBytesPerNode(of, guide, limit));

  const leastViaCore = opening.length + heuristic.assess(core.tiles).bounds[0];
  const bestLength = (): number => progress.lowerBound + slack(progress);
  const isCorePromising = (): boolean => leastViaCore < bestLength();

  function* beamOnCore(width: number): Search<void> {
    const ending = yield* beamSearch(core, heuristic, width, coreLength - 2);
    if (!ending) return;
    coreLength = ending.length;
    offer(progress, [...opening, ...ending]);
  }

  /** Peeling wrecks what order there is, so a large board with some does far better in one piece. */
  function* beamOnWhole(coreWidth: number): Search<void> {
    const whole = unsolvedCorner(board);
    const guide =
      whole.tiles.length < board.tiles.length ? yield* buildHeuristic(whole, 1) : manhattan;
    const limit = bestLength() - 2;
    const narrower = Math.ceil((coreWidth * core.tiles.length) / whole.tiles.length);
    const width = Math.min(narrower, widest(whole, guide, limit));
    if (width > 0) offer(progress, yield* beamSearch(whole, guide, width, limit));
  }

  let [width, lastWidth, beamMs] = [FIRST_WIDTH, 0, 1];
  while (slack(progress) > 0) {
    if (lastWidth > 0 && isCorePromising())
      yield* stockShelf(shelf, Date.now() - began, budget.deadline - Date.now());
    const strongest = strongestBuilt(shelf) ?? heuristic;
    if (strongest !== heuristic) {
      [heuristic, width, lastWidth] = [strongest, FIRST_WIDTH, 0];
      if (!isLarge) proof = prove(board, heuristic, progress);
    }

    width = Math.floor(Math.min(width, widest(core, heuristic, coreLength)));
    if (width > lastWidth) {
      const start = Date.now();
      if (isLarge) yield* beamOnWhole(width);
      if (isCorePromising()) yield* beamOnCore(width);
      [lastWidth, beamMs] = [width, Date.now() - start + 1];
    } else if (isLarge && slack(progress) > PROOF_CONCEIVABLE) return;

    const proofStart = Date.now();
    yield* resume(proof, (slices) => {
      const reach = slack(progress) <= PROOF_IN_REACH ? 'inReach' : 'outOfReach';
      return slices === 0 || Date.now() - proofStart < beamMs * PROOF_MS_PER_BEAM_MS[reach];
    });
    const affordable = (LAST_BEAM_SHARE * (budget.deadline - Date.now())) / beamMs;
    width = lastWidth * (affordable < WIDENING * 3 ? affordable : WIDENING);
  }
}
