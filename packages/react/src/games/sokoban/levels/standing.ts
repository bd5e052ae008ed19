// Which levels are solved, locked or in progress.
import { sokoban } from '@gamelets/core/sokoban';
import { slotOf } from '../../../features/saving/slot-name';
import { storeSummary } from '../../../features/saving/store-summary';
import type { Records } from '../../../player/records';
import { recordKeysOf, type Collection, type Level } from './collection';
import { levelOptionsOf, type SokobanPlayerState as State } from './state';

/** Whether the store holds a game under way on it. */
export function isInProgress({ board }: Level, state: State): boolean {
  const { inProgress } = storeSummary.of(state);
  return (
    inProgress.size > 0 &&
    inProgress.has(slotOf(sokoban, { level: board }, state.props.countdownMs))
  );
}

/** In order, the levels that can be opened are the first, the solved ones and those after them. */
export function isLocked(
  index: number,
  collection: Collection,
  solved: Records,
  state: State,
): boolean {
  if (levelOptionsOf(state).unlock !== 'in-order' || index === 0) return false;
  const keys = recordKeysOf(collection, state.props.countdownMs);
  return !(keys[index] in solved || keys[index - 1] in solved);
}

/** The first level from `start` on, or else before it, that is unsolved and can be opened. */
export function findUnsolved(
  collection: Collection,
  solved: Records,
  state: State,
  start = 0,
): number {
  const keys = recordKeysOf(collection, state.props.countdownMs);
  const unsolved = [...keys.keys()].filter(
    (index) => !(keys[index] in solved) && !isLocked(index, collection, solved, state),
  );
  return unsolved.find((index) => index >= start) ?? unsolved[0] ?? start;
}
