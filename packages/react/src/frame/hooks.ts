import { useEffect, useLayoutEffect, useRef, type MutableRefObject } from 'react';
import { useStore } from 'zustand';
import { shallow } from 'zustand/vanilla/shallow';
import type { Player } from '../player/contract';
import type { GameTypes } from '../player/game-types';
import { snapshotOf, type PlayerState, type SnapshotOf } from '../player/state';
import { isSameList } from '../player/values';

/** React 18 warns of a layout effect on the server. */
export const useMountEffect = typeof document === 'undefined' ? useEffect : useLayoutEffect;

/** For effects that must see new props without running again. */
export function useLatest<Value>(value: Value): MutableRefObject<Value> {
  const latest = useRef(value);
  useMountEffect(() => {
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

/** Reads from what is on show and from the player. It renders only if the selection changes. */
export function usePlayerState<T extends GameTypes, Selected>(
  player: Player<T>,
  selector: (shown: SnapshotOf<T>, state: PlayerState<T>) => Selected,
): Selected {
  const last = useRef<{ state: unknown; selector: unknown; selected: Selected }>(undefined);
  return useStore(player, (state) => {
    const before = last.current;
    // React asks twice for one state, and loops if the answers are different objects.
    if (before?.state === state && before.selector === selector) return before.selected;
    const next = selector(snapshotOf(state), state);
    const selected = before && isSameSelection(before.selected, next) ? before.selected : next;
    last.current = { state, selector, selected };
    return selected;
  });
}
