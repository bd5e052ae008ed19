import type {
  SokobanAction as Action,
  SokobanCollection,
  SokobanEvent,
  SokobanOptions as Options,
  SokobanState as State,
  SokobanSummary as Summary,
} from '@gamelets/core/sokoban';
import type { SokobanDifficulty } from '@gamelets/core/sokoban/generator';
import type { PuzzleIntent } from '../../frame/command-names';
import type { PuzzleProps, PuzzleResult } from '../../frame/props';
import type { PuzzleHandle } from '../../frame/types';
import type { TypesOf } from '../../player/game-types';
import type { Piece } from './art';
import type { ResolvedLevels } from './levels/types';

/** The ref of `<Sokoban>`. */
export type SokobanHandle = PuzzleHandle<Options, State, Action, Summary>;

export type SokobanResult = PuzzleResult<Options, Action, Summary> & {
  /** Which level it was, counted from 0. */
  readonly levelIndex: number;
};

/** What `onProgress` gives and `progress` takes: one entry for each solved level. */
export type SokobanProgress = readonly {
  /** Its place when it was solved, counted from 0. */
  readonly levelIndex: number;
  /** Its text, which is what it is matched by. */
  readonly board: string;
  /** The fewest moves, or null if it was solved only with help. */
  readonly best: number | null;
}[];

type Intent = PuzzleIntent | 'levels' | 'next';

/** The props that say which board is played. */
export interface LevelOptions extends Options {
  /** A level file (XSB, .sok or SLC) as text, bytes or a `File`, or what `parseCollection` made of it. */
  collection?: string | ArrayBuffer | ArrayBufferView | Blob | SokobanCollection | null;
  /** Plays the level generated from this text or number, such as today's date. */
  seed?: string | number;
  /** How hard the level of `seed` is. Default: `'medium'`. */
  difficulty?: SokobanDifficulty;
  /** The level to open, counted from 0, unless a save or stored progress names another. */
  defaultLevelIndex?: number;
  /** Controls the level, counted from 0. The player's choices then only reach `onLevelChange`. */
  levelIndex?: number;
  /** With `'in-order'`, the player can open a level once the one before is solved. Default: `'all'`. */
  unlock?: 'all' | 'in-order';
}

/** The props of `<Sokoban>`. It plays the first given of `level`, `collection` and `seed`, else the campaign. */
export interface SokobanProps
  extends
    LevelOptions,
    PuzzleProps<Options, State, Action, Summary, Intent, SokobanEvent, SokobanResult> {
  /** Another level opened, by the player's choice or from a save, or with `levelIndex` is asked for. */
  onLevelChange?(index: number): void;
  /** Controls which levels are solved. It is never written to storage. */
  progress?: SokobanProgress;
  /** A level was solved or a best improved. It is given `progress` with that added. */
  onProgress?(progress: SokobanProgress): void;
  /** Lets the player open or drop a level file, which never leaves the browser. */
  allowFiles?: boolean;
  /** A square's side in pixels, where there is room for it. Default: 60 in the classic theme, else 88. */
  cellSize?: number;
  /** URLs of square pictures to draw in place of the built-in ones. */
  sprites?: { readonly [Name in Piece]?: string };
}

export interface SokobanTypes extends TypesOf<Options, State, Action, Summary, SokobanEvent> {
  readonly props: Pick<
    SokobanProps,
    | 'theme'
    | 'onLevelChange'
    | 'progress'
    | 'onProgress'
    | 'allowFiles'
    | 'cellSize'
    | 'sprites'
    | 'countdownMs'
    | 'storageKey'
    | 'defaultSave'
    | 'daily'
    | 'challenge'
  >;
  readonly resolved: ResolvedLevels;
}
