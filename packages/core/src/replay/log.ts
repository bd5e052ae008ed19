import { isCount } from '../checks';
import { GameError } from '../errors';
import { isTick } from '../game';
import { malformed } from './bits';
import type { Source } from './source';

/** One undo step of a checked log. */
export interface Entry<Action> {
  readonly ticks: number;
  readonly actions: readonly Action[];
}

interface ActionParser<Action> {
  parseAction(input: unknown): Action;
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

function checkAction<A>(game: ActionParser<A>, input: unknown, entryIndex: number): A {
  if (isTick(input)) {
    throw new GameError('tick-as-action', `log[${entryIndex}] passes a tick as an action`);
  }
  try {
    return game.parseAction(input);
  } catch (error) {
    return malformed(`log[${entryIndex}]: ${(error as Error).message}`);
  }
}

/** Checks the log's shape, its order and each of its actions. */
export function readLog<A>(
  game: ActionParser<A>,
  { entries, hasDictionary }: Source,
  lastTick: number,
): Entry<A>[] {
  const log: Entry<A>[] = [];
  // A dictionary's action is checked once, or one huge action could be paid for a million times.
  const checked = new Map<unknown, A>();
  function readAction(input: unknown): A {
    const action = checked.get(input) ?? checkAction(game, input, log.length);
    if (hasDictionary) checked.set(input, action);
    return action;
  }

  for (const entry of entries ?? malformed('its log is not an array')) {
    const [ticks, ...actions]: unknown[] = Array.isArray(entry) ? entry : [];
    checkEntry(ticks, actions.length, log.length, log.at(-1)?.ticks ?? 0, lastTick);
    log.push({ ticks, actions: actions.map(readAction) });
  }
  return log;
}
