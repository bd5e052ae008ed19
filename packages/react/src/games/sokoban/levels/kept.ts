// What comes back after a reload besides the game: a level that was picked, and a file.
import { isRecord } from '@gamelets/core/internal/checks';
import { sokoban } from '@gamelets/core/internal/games/sokoban/rules';
import { fingerprint } from '../../../player/attempts';
import { together, type CleanUp } from '../../../player/listen';
import type { StoredEntry } from '../../../features/saving/format';
import { fitsInStorage, keepValue, loadEntry } from '../../../features/saving/values';
import type { SokobanFrame } from '../definition';
import type { SokobanProps } from '../props';
import { optionTranslator } from '../remarks';
import { toCollection } from './contents';
import { hostsLevels } from './named';
import { recordKeysOf } from './progress';
import type { Collection, LevelFile, Levels, LevelsState } from './selection';

const MAX_KEPT_FILE_KB = 200;
const TOPIC = 'file';

/** A file stands in for the levels that it was opened over, and so gives way to any others. */
function nameOf({ levels }: Collection): string {
  return fingerprint(levels.map(({ board }) => board));
}

/** Whether the host leaves it to the player what to play. */
function mayKeepFile(props: SokobanProps, { kind }: Pick<LevelsState, 'kind'>): boolean {
  const isOpenEnded = kind === 'campaign' || kind === 'collection';
  return isOpenEnded && !!props.allowFiles && props.levelIndex === undefined && !props.challenge;
}

/** If storage fails, the player meets the same failure as it opens the level, and reports it. */
export async function readKept(props: SokobanProps): Promise<StoredEntry | undefined> {
  return loadEntry(props, sokoban.id).catch(() => undefined);
}

/** The file that the player had open over the `named` levels. */
export function keptFile(
  entry: StoredEntry | undefined,
  named: Collection,
  props: SokobanProps,
  state: LevelsState,
): Collection | undefined {
  const file = entry?.values.file;
  if (!mayKeepFile(props, state) || !isRecord(file) || file.over !== nameOf(named))
    return undefined;
  try {
    return { ...toCollection(file.text as string), file: { name: String(file.name) } };
  } catch {
    // It was read once, so something else has changed it. The host's levels are still good.
    return undefined;
  }
}

export function forgetFile({ player }: SokobanFrame): void {
  void keepValue(player, 'file', () => undefined);
}

/** Stores the player's choices as they are made. */
export function keepChoices(levels: Levels, getFrame: () => SokobanFrame): CleanUp {
  const { player } = getFrame();
  /** A stored pick goes before the level last played, so it has to go once play begins. */
  let mayHavePick = false;

  function openKey(): string | undefined {
    const { collection, index } = levels.getState();
    return collection && recordKeysOf(collection, levels.getProps().countdownMs)[index];
  }

  function keepFile({ name, contents }: LevelFile): void {
    const [state, props] = [levels.getState(), levels.getProps()];
    const named = hostsLevels(state, props);
    if (!contents || !named || !mayKeepFile(props, state)) return;
    const isSmall = contents.bytes.length <= MAX_KEPT_FILE_KB * 1000;
    const file = isSmall && { name, text: contents.readText(), over: nameOf(named) };
    if (file && fitsInStorage(file)) return void keepValue(player, 'file', () => file);
    const frame = getFrame();
    forgetFile(frame);
    const text = optionTranslator(frame)('sokoban.fileNotKept', { name, size: MAX_KEPT_FILE_KB });
    frame.notify(TOPIC, { text });
  }

  function keep({ collection, isPicked, hadPick }: LevelsState, before?: LevelsState): void {
    const { storageKey, levelIndex } = levels.getProps();
    const isOtherCollection = collection !== before?.collection;
    if (isOtherCollection) getFrame().notify(TOPIC);
    mayHavePick ||= !!hadPick;
    if (!storageKey || !isPicked || levelIndex !== undefined) return;
    if (isOtherCollection && collection?.file) keepFile(collection.file);
    const key = openKey();
    mayHavePick = true;
    void keepValue(player, 'level', () => key);
  }

  keep(levels.getState());
  return together(
    levels.subscribe(keep),
    player.onSignal(({ type }) => {
      const { hasStarted, recordKey } = player.getState();
      if (type !== 'save' || !mayHavePick || !hasStarted || recordKey !== openKey()) return;
      mayHavePick = false;
      void keepValue(player, 'level', () => undefined);
    }),
  );
}
