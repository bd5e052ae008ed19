import type { GameError } from '@gamelets/core';
import type { Records } from '../../../player/records';
import type { Collection } from './collection';

/** The level whose board the player is given. */
export interface OpenLevel {
  /** The levels that the host named, whatever file the player has open. */
  readonly hostLevels: Collection;
  readonly collection: Collection;
  readonly index: number;
  /** The props that it was opened under. It gives way to others. */
  readonly levelIndex?: number;
  readonly challenge?: unknown;
  /** Whether a `defaultSave` that comes late may still name another. */
  readonly awaitsSave?: boolean;
}

/** What a host's `collection` was found to hold. */
export interface ReadCollection {
  readonly source: unknown;
  /** The source in a form that can be compared. */
  readonly contents: unknown;
  readonly collection?: Collection;
  readonly error?: GameError;
}

/** The host's `progress`, as records. */
export interface ReadProgress {
  readonly records: Records;
  /** The record key of each entry. A bad one has none. */
  readonly keys: readonly (string | undefined)[];
  /** What is wrong with the first bad entry. */
  readonly fault?: GameError;
}

/** What the levels add to the resolved options. */
export interface ResolvedLevels {
  /** Missing while levels load, and where the day or a challenge brings the board. */
  readonly open?: OpenLevel;
  readonly read?: ReadCollection;
  /** The host's `collection`, while it is being read. */
  readonly reading?: { readonly source: unknown };
  readonly progress?: ReadProgress;
  /** Whether the campaign couldn't be fetched, so that its first board stands in. */
  readonly lacksCampaign?: boolean;
}
