import type { SokobanHost } from '../kit';
import { readContents, toCollection } from './contents';
import { openLevel } from './open';
import { findStoredLevel } from './progress';
import type { Levels } from './useLevels';

/** Plays the levels in a player's file. A bad file rejects with a `GameError` and changes nothing. */
export async function openFile(host: SokobanHost, levels: Levels, file: File): Promise<void> {
  const collection = toCollection(await readContents(file));
  openLevel(host, levels, findStoredLevel(collection, host.props)?.index ?? 0, collection);
}
