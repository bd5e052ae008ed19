import { isCount } from '../checks';
import { GameError } from '../errors';
import { malformed } from './bits';
import type { LogEntry } from './format';
import { checkActionLimit, type Limits } from './limits';

export function checkEntry(
  entry: unknown,
  index: number,
  earliest: number,
  latest: number,
): asserts entry is LogEntry<unknown> {
  if (!Array.isArray(entry) || entry.length < 2 || !isCount(entry[0])) {
    malformed(`log[${index}] is not a tick count followed by actions`);
  }
  if (entry[0] < earliest || entry[0] > latest) {
    const bound = entry[0] < earliest ? `before tick ${earliest}` : `after the last, ${latest}`;
    throw new GameError('ticks-out-of-order', `log[${index}] is at tick ${entry[0]}, ${bound}`);
  }
}

/** Checks a log's shape, order and length, and returns how many actions it holds. */
export function checkLog(log: readonly unknown[], ticks: number, limits: Limits): number {
  checkActionLimit(log.length, limits);
  let actions = 0;
  let lastTicks = 0;
  for (let index = 0; index < log.length; index++) {
    const entry = log[index];
    checkEntry(entry, index, lastTicks, ticks);
    lastTicks = entry[0];
    checkActionLimit((actions += entry.length - 1), limits);
  }
  return actions;
}
