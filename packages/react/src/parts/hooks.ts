import { useEffect, useLayoutEffect, useRef, type MutableRefObject } from 'react';
import { useStore } from 'zustand';
import { shallow } from 'zustand/vanilla/shallow';
import type { Player } from '../player/contract';
import type { GameTypes } from '../player/game-types';
import { shownState, type PlayerState } from '../player/state';
import { isSameList } from '../player/values';
import { useRoot, type WithParts } from './context';

/** React 18 warns of a layout effect on the server. */
export const useIsomorphicLayoutEffect =
  typeof document === 'undefined' ? useEffect : useLayoutEffect;

/** For effects that must see new props without running again. */
export function useLatest<Value>(value: Value): MutableRefObject<Value> {
  const latest = useRef(value);
  useIsomorphicLayoutEffect(() => {
    latest.current = value;
  });
  return latest;
}

/** `shallow` would call any two dates alike, as it would all objects with no fields of their own. */
function isSameSelection(a: unknown, b: unknown): boolean {
  if (Array.isArray(a)) return Array.isArray(b) && isSameList(a, b);
  const isPlain = (a as object | undefined)?.constructor === Object;
  return isPlain ? shallow(a, b) : Object.is(a, b);
}

function isSameItems(a: readonly unknown[], b: readonly unknown[]): boolean {
  return a.length === b.length && a.every((item, index) => isSameSelection(item, b[index]));
}

/** Selects anew only when the state's `source` changes, and renders only if the selection has. */
export function useSelection<Selected>(
  player: Player,
  sourceOf: (state: PlayerState) => unknown,
  select: (state: PlayerState) => Selected,
  isSame: (a: Selected, b: Selected) => boolean = isSameSelection,
): Selected {
  const last = useRef<{ selected: Selected }>(undefined);
  // React asks twice for one state, and loops if the answers are different objects.
  let answer: { source: unknown; selected: Selected } | undefined;
  return useStore(player, (state) => {
    const source = sourceOf(state);
    if (answer && answer.source === source) return answer.selected;
    const [before, next] = [last.current, select(state)];
    const selected = before && isSame(before.selected, next) ? before.selected : next;
    answer = { source, selected };
    last.current = answer;
    return selected;
  });
}

const revisionOf = ({ revision }: PlayerState): object => revision;

/** Reads from the player, compared one level deep. A tick that leaves the summary alone is skipped. */
export function usePlayerState<Selected, T extends GameTypes = GameTypes>(
  select: (state: PlayerState<WithParts<T>>) => Selected,
  isSame?: (a: Selected, b: Selected) => boolean,
): Selected {
  const { player, withConfig } = useRoot();
  const read = (state: PlayerState): Selected =>
    select(withConfig(state) as PlayerState<WithParts<T>>);
  return useSelection(player, revisionOf, read, isSame);
}

/** `usePlayerState` for a list of plain objects, each compared one level deep. */
export function usePlayerList<Item, T extends GameTypes = GameTypes>(
  select: (state: PlayerState<WithParts<T>>) => readonly Item[],
): readonly Item[] {
  return usePlayerState(select, isSameItems);
}

/** Reads from the position on show, at every tick. */
export function useShownState<State, Selected>(select: (state: State) => Selected): Selected {
  return useSelection(useRoot().player, shownState, (state) => select(shownState(state) as State));
}
