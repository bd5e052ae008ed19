import type { Search } from '../../../search';
import type { Board, Route } from './board';
import { findWithin } from './deepening';
import type { Heuristic } from './heuristic';

/** What is known so far. It is sound at every yield, so the search can be stopped at any. */
export interface Progress {
  best?: Route;
  /** No route is shorter than this. */
  lowerBound: number;
}

/** How far the best route may be from optimal. */
export function slack({ best, lowerBound }: Progress): number {
  return best ? best.length - lowerBound : Infinity;
}

export function offer(progress: Progress, route: Route | undefined): void {
  if (route && route.length < (progress.best?.length ?? Infinity)) progress.best = route;
}

/**
 * IDA*, which can skip its last and longest round if a route that short is known already. All
 * routes of a board are even or all are odd, and so are its bounds, which therefore rise by two.
 */
export function* prove(board: Board, heuristic: Heuristic, progress: Progress): Search<void> {
  progress.lowerBound = Math.max(progress.lowerBound, ...heuristic.assess(board.tiles).bounds);
  while (slack(progress) > 0) {
    const route = yield* findWithin(board, heuristic, progress.lowerBound);
    if (route) offer(progress, route);
    else progress.lowerBound += 2;
  }
}
