import type {
  SokobanAction as Action,
  SokobanCollection,
  SokobanEvent,
  SokobanOptions as Options,
  SokobanState as State,
  SokobanSummary as Summary,
} from '@gamelets/core/sokoban';
import type { SokobanDifficulty } from '@gamelets/core/sokoban/generator';
import type { GameProps } from '../../frame/props';
import type { CountdownProps, PuzzleResult, ResultProps } from '../../frame/puzzle/countdown';
import type { PuzzleIntent } from '../../frame/puzzle/keys';
import type { BlockedEvent, PuzzleHandle } from '../../player/types';
import type { Piece } from './art';
import type { AllSokobanMessages } from './message-types';

/** The ref of `<Sokoban>`. */
export type SokobanHandle = PuzzleHandle<Options, State, Action, Summary>;

export type SokobanResult = PuzzleResult<Options, Action, Summary> & {
  /** Which level it was, counted from 0. */
  readonly levelIndex: number;
};

type Intent = PuzzleIntent | 'levels' | 'next';

/** The props of `<Sokoban>`. It plays the first given of `level`, `collection` and `seed`, else the campaign. */
export interface SokobanProps
  extends
    Options,
    CountdownProps,
    ResultProps<SokobanResult>,
    Omit<
      GameProps<
        Options,
        State,
        Action,
        Summary,
        AllSokobanMessages,
        Intent,
        SokobanEvent | BlockedEvent
      >,
      'onEnd' | 'endScreen' | 'share'
    > {
  /** A level file (XSB, .sok or SLC) as text, bytes or a `File`, or what `parseCollection` made of it. */
  collection?: string | ArrayBuffer | ArrayBufferView | Blob | SokobanCollection | null;
  /** Plays the level generated from this text or number, such as today's date. */
  seed?: string | number;
  /** How hard the level of `seed` is. Default: `'medium'`. */
  difficulty?: SokobanDifficulty;
  /** The level to open, counted from 0, unless a save or stored progress names another. */
  defaultLevelIndex?: number;
  /** Another level opened, by the player's choice or from a save. */
  onLevelChange?(index: number): void;
  /** Whether Hint and Solve are offered. Default: true. */
  hints?: boolean;
  /** Lets the player open or drop a level file, which never leaves the browser. */
  allowFiles?: boolean;
  /** A square's side in pixels, where there is room for it. Default: 60 in the classic theme, else 88. */
  cellSize?: number;
  /** URLs of square pictures to draw in place of the built-in ones. */
  sprites?: { readonly [Name in Piece]?: string };
}
