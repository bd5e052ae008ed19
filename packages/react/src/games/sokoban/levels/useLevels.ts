import type { GameError } from '@gamelets/core';
import { sokoban, type SokobanCollection, type SokobanOptions } from '@gamelets/core/sokoban';
import { useEffect, useRef, useState } from 'react';
import type { Source } from '../../../store/engine-types';
import { keyOf } from '../../../store/hooks';
import type { SokobanProps } from '../props';

/** The levels that have loaded, and which of them is open. */
export interface Selection {
  readonly collection?: SokobanCollection;
  readonly index: number;
  readonly error?: GameError;
}

/** What lasts for as long as the host names the same levels. */
interface Kept extends Pick<SokobanProps, 'defaultLevelIndex' | 'defaultSave'> {
  /** Stands for the levels named. A collection's contents are compared as they load. */
  readonly key: string;
  readonly selection?: Selection;
}

export interface Levels extends Selection, Kept {
  readonly source: Source<SokobanOptions>;
  /** Infinite until they have loaded, if there may be several. */
  readonly count: number;
  /** Whether the host named no levels. */
  readonly isCampaign: boolean;
  /** Whether the first board has to be fetched, made or looked up. */
  readonly needsLoader: boolean;
  select(selection: Selection): void;
}

export function useLevels(props: SokobanProps): Levels {
  const { level, collection, seed, defaultLevelIndex, defaultSave, storageKey } = props;
  const isFixed = level !== undefined || !!props.controller;
  const isSeeded = !isFixed && collection == null && seed !== undefined;
  const isSingle = isFixed || isSeeded;
  const isCampaign = !isSingle && collection == null;
  const key = keyOf([level, isSeeded && [seed, props.difficulty], isCampaign, isFixed, storageKey]);
  const [stored, setKept] = useState<Kept>({ key, defaultLevelIndex, defaultSave });
  const kept = stored.key === key ? stored : { key, defaultLevelIndex };
  if (kept !== stored) setKept(kept);

  const { selection } = kept;
  const needsLoader =
    !isFixed && !!(!isCampaign || storageKey || kept.defaultLevelIndex || kept.defaultSave);
  const index = selection?.index ?? ((needsLoader && kept.defaultLevelIndex) || 0);
  const reportedIndex = useRef(index);
  useEffect(() => {
    if (index === reportedIndex.current || selection?.error) return;
    reportedIndex.current = index;
    props.onLevelChange?.(index);
  });

  // The first board is spelt out, so that it is the same source once the campaign has loaded.
  const board =
    selection?.collection?.levels[index].board ?? (isFixed ? level : sokoban.setup().level);
  return {
    ...kept,
    ...selection,
    index,
    count: selection?.collection?.levels.length ?? (isSingle ? 1 : Infinity),
    source: selection?.error ?? (needsLoader && !selection ? null : { level: board }),
    isCampaign,
    needsLoader,
    select: (next) => setKept((now) => (now.key === key ? { ...now, selection: next } : now)),
  };
}
