import type { SokobanCollection } from '@gamelets/core/sokoban';
import { useEffect, useRef } from 'react';
import { refuseOption } from '@gamelets/core/internal/checks';
import { sokoban } from '@gamelets/core/internal/games/sokoban/rules';
import { loadRun } from '@gamelets/core/internal/replay/load';
import { runInSlices } from '../../../shell/hints/slices';
import { useLatest } from '../../../store/hooks';
import { toGameError } from '../../../store/model';
import type { SokobanProps } from '../props';
import { CAMPAIGN_LEVELS, collectionOf } from './campaign';
import type { Contents } from './contents';
import { findStoredLevel } from './progress';
import type { Levels, Selection } from './useLevels';

interface LoaderProps {
  readonly props: SokobanProps;
  readonly levels: Levels;
}

function boardOfSave({ defaultSave }: Levels): string | undefined {
  try {
    return defaultSave ? (loadRun(sokoban, defaultSave).setup.level as string) : undefined;
  } catch {
    // The engine reports a bad save as it opens the level.
    return undefined;
  }
}

/** Throws `GameError`. */
function selectFirst(collection: SokobanCollection, loader: LoaderProps): Selection {
  const { levels } = collection;
  // An index that suited the collection before this one is no fault of the host's.
  const { defaultLevelIndex = 0 } = loader.props;
  const index = loader.levels.collection && !levels[defaultLevelIndex] ? 0 : defaultLevelIndex;
  if (!Number.isInteger(index) || !levels[index]) {
    refuseOption('defaultLevelIndex', `a whole number from 0 to ${levels.length - 1}`, index);
  }
  const stored = findStoredLevel(collection, loader.props);
  const savedBoard = stored?.hasSave ? undefined : boardOfSave(loader.levels);
  const saved = levels.findIndex(({ board }) => board === savedBoard);
  if (saved >= 0) return { collection, index: saved };
  return savedBoard && collection === CAMPAIGN_LEVELS
    ? { collection: collectionOf([savedBoard]), index: 0 }
    : { collection, index: stored?.index ?? index };
}

async function generateLevel(
  { seed, difficulty }: SokobanProps,
  signal: AbortSignal,
): Promise<Selection> {
  const { generate } = await import('@gamelets/core/internal/games/sokoban/generator/generate');
  const { board } = await runInSlices(generate({ seed, difficulty }), signal);
  return { collection: collectionOf([board]), index: 0 };
}

/** Opens the host's levels, and does so again only if a collection's contents change. */
export default function Loader(loader: LoaderProps): null {
  const latest = useLatest(loader);
  const { collection } = loader.props;
  const reads = useRef<{ begun: number; newest: number; contents?: Contents }>({
    begun: 0,
    newest: 0,
  }).current;

  useEffect(() => {
    const abort = new AbortController();

    /** A read outlives its effect, since an inline Blob is replaced faster than it can be read. */
    async function readCollection(): Promise<Selection | undefined> {
      const turn = ++reads.begun;
      const { isSameContents, readContents, toCollection } = await import('./contents');
      const contents = await readContents(collection);
      if (turn < reads.newest) return undefined;
      reads.newest = turn;
      if (isSameContents(reads.contents, contents)) return undefined;
      reads.contents = contents;
      return selectFirst(toCollection(contents), latest.current);
    }

    async function load(): Promise<Selection | undefined> {
      const { props } = latest.current;
      if (collection != null) return readCollection();
      if (props.seed !== undefined) return generateLevel(props, abort.signal);
      return selectFirst(CAMPAIGN_LEVELS, latest.current);
    }

    void load()
      .catch((error): Selection => ({ index: 0, error: toGameError(error) }))
      .then((selection) => {
        const isWanted = collection != null || !abort.signal.aborted;
        if (selection && isWanted) latest.current.levels.select(selection);
      });
    return () => abort.abort();
  }, [collection, latest, reads]);
  return null;
}
