import { useEffect, useRef, useState } from 'react';
import { useStore } from 'zustand';
import type { SokobanProps } from '../props';
import { freshLevels, namingOf } from './naming';
import type { Levels, LevelsState } from './selection';
import { createLevels } from './store';

/** The component's levels, and their state for this render's props. */
export function useLevels(props: SokobanProps): [Levels, LevelsState] {
  const [levels] = useState(() => createLevels(props));
  const stored = useStore(levels);
  // The store hears of other levels only after this render, which must not play the old ones.
  const isCurrent = stored.key === namingOf(props).key;
  const state = isCurrent ? stored : freshLevels({ ...props, defaultSave: undefined });

  const toldIndex = useRef(state.index);
  useEffect(() => {
    if (state.index === toldIndex.current || state.error) return;
    toldIndex.current = state.index;
    // A host that controls the level was asked beforehand.
    if (props.levelIndex === undefined) props.onLevelChange?.(state.index);
  });
  useEffect(() => levels.rest, [levels]);
  return [levels, state];
}
