import { checkSize, isRecord, refuseOption } from '../../../checks';
import { DIRECTIONS } from '../../../grid';
import { checkLimits, type Search, type SolveOptions, type SolveResult } from '../../../search';
import type { SlidingPuzzleAction, SlidingPuzzleState } from '../rules';
import { isSolvable, isSolved } from '../tiles';
import type { Board } from './board';
import { improve, type Budget } from './improve';
import { slack, type Progress } from './proof';

const DEFAULT_MEMORY_MB = 128;

function checkBudget(options: SolveOptions): Budget {
  const { timeLimitMs, memoryLimitMb } = checkLimits(options, DEFAULT_MEMORY_MB);
  return { deadline: Date.now() + timeLimitMs, bytes: memoryLimitMb * 2 ** 20 };
}

function checkBoard(state: SlidingPuzzleState): Board {
  if (!isRecord(state)) refuseOption('state', 'a position of the sliding puzzle', state);
  const size = checkSize(state, 2, 20);
  const cells = size.rows * size.columns;
  const { tiles } = state;
  const isWhole =
    Array.isArray(tiles) &&
    tiles.length === cells &&
    [...tiles].sort((a, b) => a - b).every((tile, rank) => tile === rank);
  if (!isWhole) refuseOption('state.tiles', `0 to ${cells - 1}, once each`, tiles);
  return { ...size, tiles };
}

/** `solve` in slices of a millisecond or two. It may be abandoned at any yield. */
export function* search(
  state: SlidingPuzzleState,
  options: SolveOptions = {},
): Search<SolveResult<SlidingPuzzleAction>> {
  const budget = checkBudget(options);
  const board = checkBoard(state);
  if (isSolved(board.tiles)) return { status: 'solved', actions: [], optimal: true };
  if (!isSolvable(board.tiles, board)) return { status: 'unsolvable' };

  const progress: Progress = { lowerBound: 0 };
  const work = improve(board, budget, progress);
  while (!work.next().done && slack(progress) > 0 && Date.now() < budget.deadline) yield;

  if (!progress.best) return { status: 'gave-up' };
  return {
    status: 'solved',
    // The tile goes the opposite way to the gap.
    actions: progress.best.map((step) => ({ type: 'move', direction: DIRECTIONS[step ^ 1] })),
    optimal: slack(progress) === 0,
  };
}
