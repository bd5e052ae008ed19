import { isCount } from '../checks';
import { GameError } from '../errors';
import { malformed } from './bits';

/** A log in columns, which cost far less than an array for each entry. */
export interface Log {
  /** Each entry's tick. */
  readonly ticks: Float64Array;
  /** Each entry's number of actions. */
  readonly sizes: Float64Array;
  /** All actions in order, or for a text where they begin. Neither is checked. */
  readonly actions: unknown[];
}

export function createLog(entries: number): Log {
  return { ticks: new Float64Array(entries), sizes: new Float64Array(entries), actions: [] };
}

/** Leaves out the room that no entry took. */
export function firstEntries({ ticks, sizes, actions }: Log, count: number): Log {
  return { ticks: ticks.subarray(0, count), sizes: sizes.subarray(0, count), actions };
}

/** Checks an entry's tick and its number of actions. */
export function checkEntry(
  ticks: unknown,
  size: number,
  index: number,
  earliest: number,
  latest: number,
): asserts ticks is number {
  if (size < 1 || !isCount(ticks))
    malformed(`log[${index}] is not a tick count followed by actions`);
  if (ticks < earliest || ticks > latest) {
    const bound = ticks < earliest ? `before tick ${earliest}` : `after the last, ${latest}`;
    throw new GameError('ticks-out-of-order', `log[${index}] is at tick ${ticks}, ${bound}`);
  }
}

/** Checks an entry and adds it. The caller adds its actions. */
export function addEntry(
  log: Log,
  index: number,
  ticks: unknown,
  size: number,
  latest: number,
): void {
  checkEntry(ticks, size, index, index > 0 ? log.ticks[index - 1] : 0, latest);
  log.ticks[index] = ticks;
  log.sizes[index] = size;
}
