import type { GameError, Replay } from '@gamelets/core';
import type { SokobanCollection } from '@gamelets/core/sokoban';
import type { StoreApi } from 'zustand/vanilla';
import type { Player } from '../../../player/contract';
import type { SokobanTypes } from '../definition';
import type { SokobanProps } from '../props';

/** Levels that have loaded, and which of them is open. */
export interface Selection {
  readonly collection: SokobanCollection;
  readonly index: number;
}

export type Contents = string | Uint8Array | SokobanCollection;

/** What is remembered from one load to the next, for as long as the host names the same levels. */
export interface Reading {
  /** Only the levels named at mount have one. */
  readonly defaultSave?: Replay | string;
  /** Reads can overtake each other, so they are counted. */
  begun: number;
  newest: number;
  contents?: Contents;
}

/** Which levels the props name. */
export interface Naming {
  /** Stands for those levels. A collection's contents are compared as they load. */
  readonly key: string;
  readonly kind: 'fixed' | 'seeded' | 'collection' | 'campaign';
}

export interface LevelsState extends Naming, Partial<Selection> {
  readonly index: number;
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
  /** Opens a level that the player chose; by default, one of the present collection. */
  open(index: number, collection?: SokobanCollection): void;
  /** Plays the levels in a player's file. A bad file rejects with a `GameError` and changes nothing. */
  openFile(file: File): Promise<void>;
  /** Stops work that nobody is waiting for. The next `configure` takes it up again. */
  rest(): void;
}
