import type { GameError, Replay } from '@gamelets/core';
import type { SokobanCollection, SokobanCollectionLevel } from '@gamelets/core/sokoban';
import type { StoreApi } from 'zustand/vanilla';
import type { Player } from '../../../player/contract';
import type { CleanUp } from '../../../player/listen';
import type { SokobanTypes } from '../definition';
import type { SokobanProps } from '../props';

export interface Level extends Omit<SokobanCollectionLevel, 'solutions'> {
  /** The fewest moves known to win it. */
  readonly par?: number;
}

/** The levels from index `start` up to, but not including, `end`. */
export interface Chapter {
  readonly id: string;
  readonly start: number;
  readonly end: number;
}

/** Levels that are ready to play. */
export interface Collection extends Omit<SokobanCollection, 'levels'> {
  readonly levels: readonly Level[];
  readonly chapters?: readonly Chapter[];
  /** Set if they come from the player's own file, and not from the host. */
  readonly file?: LevelFile;
}

export interface LevelFile {
  readonly name: string;
  /** Of a file that was just opened, and not of one that came back from storage. */
  readonly contents?: FileContents;
}

/** Levels that have loaded, and which of them is open. */
export interface Selection {
  readonly collection: Collection;
  readonly index: number;
}

/** What the props led to: the host's levels, and a level of those or of a stored file. */
export interface Loaded extends Selection {
  readonly named: Collection;
  /** Whether storage held a level that was picked and never played. */
  readonly hadPick?: boolean;
}

/** Bytes are quick to compare, and slow to turn into text. */
export interface FileContents {
  readonly bytes: Uint8Array;
  readText(): string;
}

export type Contents = string | FileContents | SokobanCollection;

/** What is remembered from one load to the next, for as long as the host names the same levels. */
export interface Reading {
  /** Only the levels named at mount have one. */
  readonly defaultSave?: Replay | string;
  /** Reads can overtake each other, so they are counted. */
  begun: number;
  newest: number;
  contents?: Contents;
  /** What those contents hold. */
  collection?: Collection;
  /** The `levelIndex` that was last followed. */
  levelIndex?: number;
}

/** Which levels the props name. */
export interface Naming {
  /** Stands for those levels. A collection's contents are compared as they load. */
  readonly key: string;
  readonly kind: 'fixed' | 'seeded' | 'collection' | 'campaign';
}

export interface LevelsState extends Naming, Partial<Loaded> {
  readonly index: number;
  /** Whether the player chose the level, and not the host or storage. */
  readonly isPicked?: boolean;
  /** Whether the first board has yet to be fetched, made or looked up. */
  readonly isLoading: boolean;
  readonly error?: GameError;
}

/** Sokoban's collection and the level that is open. The player plays whatever board it names. */
export interface Levels extends Pick<
  StoreApi<LevelsState>,
  'getState' | 'getInitialState' | 'subscribe'
> {
  /** Takes the host's props. It loads anew only if they name other levels. */
  configure(player: Player<SokobanTypes>, props: SokobanProps): void;
  getProps(): SokobanProps;
  /** Calls `listener` after each `configure`. */
  onProps(listener: () => void): CleanUp;
  /**
   * Opens a level that the player chose; by default, one of the present collection. Where the
   * host controls `levelIndex`, it only asks for it.
   */
  open(index: number, collection?: Collection): void;
  /** Plays the levels in a player's file. A bad file rejects with a `GameError` and changes nothing. */
  openFile(file: File): Promise<void>;
  /** Stops work that nobody is waiting for. The next `configure` takes it up again. */
  rest(): void;
}
