import type { GameError } from '@gamelets/core';
import type { SokobanCollection, SokobanOptions } from '@gamelets/core/sokoban';
import { useState } from 'react';
import { DEFAULT_LEVEL } from '#core/games/sokoban/rules';
import type { Source } from '../../../store/engine-types';
import { keyOf } from '../../../store/hooks';
import type { SokobanProps } from '../props';

/** The levels that have loaded, and which of them is open. */
export interface Selection {
  readonly collection?: SokobanCollection;
  readonly index: number;
  readonly error?: GameError;
}

export interface Levels extends Selection {
  /** Changes when the host names other levels. A collection's contents are compared as it loads. */
  readonly key: string;
  readonly source: Source<SokobanOptions>;
  /** Whether the host named no levels. */
  readonly isCampaign: boolean;
  /** Whether the first board has to be fetched, made or looked up. */
  readonly needsLoader: boolean;
  select(selection: Selection): void;
}

export function useLevels(props: SokobanProps): Levels {
  const { level, collection, seed, difficulty, defaultLevelIndex, storageKey } = props;
  const isFixed = level !== undefined || !!props.controller;
  const origin = isFixed
    ? { level }
    : collection != null || (seed !== undefined && [seed, difficulty]);
  const key = keyOf([origin, storageKey]);
  const [kept, setKept] = useState(() => ({
    key,
    /** Read once, like any default. */
    hasDefault: !!(defaultLevelIndex || props.defaultSave),
    selection: undefined as Selection | undefined,
  }));
  if (kept.key !== key) setKept({ key, hasDefault: !!defaultLevelIndex, selection: undefined });

  const selection = kept.key === key ? kept.selection : undefined;
  const needsLoader = !isFixed && !!(origin || storageKey || kept.hasDefault);
  const index = selection?.index ?? ((!isFixed && defaultLevelIndex) || 0);
  const board = selection?.collection?.levels[index].board;
  // Spelt out, so that the first board stays the same source once the campaign has loaded.
  const options = { level: board ?? (isFixed ? level : DEFAULT_LEVEL) };
  return {
    ...selection,
    index: selection || needsLoader ? index : 0,
    key,
    source: selection?.error ?? (needsLoader && !selection ? null : options),
    isCampaign: !origin,
    needsLoader,
    select(next) {
      setKept((now) => (now.key === key ? { ...now, selection: next } : now));
      const isAnother =
        next.index !== index || (selection?.collection && next.collection !== selection.collection);
      if (isAnother && !next.error) props.onLevelChange?.(next.index);
    },
  };
}
