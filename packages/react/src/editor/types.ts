import type { GameError } from '@gamelets/core';
import type { SokobanLevelProblem } from '@gamelets/core/sokoban';
import type { SokobanProps } from '../games/sokoban/types';
import type { DivAttributes } from '../parts/props';
import type { Player } from '../player/contract';
import type { GameTypes } from '../player/game-types';
import type { PlayerState } from '../player/state';
import type { Grid } from './grid';

/** What is known of the board as it is now. */
export type SokobanVerdict =
  | { readonly status: 'invalid'; readonly problems: readonly SokobanLevelProblem[] }
  | { readonly status: 'checking' | 'unsolvable' | 'unknown' }
  | {
      readonly status: 'solvable';
      /** As LURD. */
      readonly solution: string;
      /** Whether it is proved that no solution has fewer moves. */
      readonly optimal: boolean;
    };

export interface Draft {
  readonly grid: Grid;
  readonly title: string;
  readonly author: string;
  /** The shortest win known, as LURD. It is passed over while it doesn't win the grid. */
  readonly solution: string;
}

type SharedProps = Pick<
  SokobanProps,
  'theme' | 'messages' | 'formatMessage' | 'sprites' | 'storage' | 'autoFocus'
>;

/** The props of `<SokobanEditor>`, a div's attributes among them. */
export interface SokobanEditorProps
  extends SharedProps, Omit<DivAttributes, 'onChange' | 'defaultValue'> {
  /** Controls the board: its text, playable or not, up to 50×50. */
  value?: string;
  /** The board to begin with, unless a draft is stored. Default: a small room. */
  defaultValue?: string;
  /** The board was edited. It is given the board's text. */
  onChange?(text: string): void;
  /** The verdict changed. It is always about the present board. */
  onVerdict?(verdict: SokobanVerdict): void;
  /**
   * Adds Share, and opens a level that is in the page's hash. `true` links to this page. A function is
   * given the string of `encodeLevel`, and returns the link.
   */
  share?: boolean | ((level: string) => string);
  /** Keeps the draft under this key. */
  storageKey?: string;
  /** Something was refused or failed to load; `error.code` says what. */
  onError?(error: GameError): void;
}

/** The ref of `<SokobanEditor>`. */
export interface SokobanEditorHandle {
  /** The editor's root element. */
  readonly element: HTMLElement | null;
  /** Moves focus to the board. */
  focus(): void;
}

export interface EditorTypes extends GameTypes {
  readonly props: Pick<
    SokobanEditorProps,
    'value' | 'defaultValue' | 'onChange' | 'onVerdict' | 'share' | 'sprites'
  >;
}

export type Editor = Player<EditorTypes>;
export type EditorState = PlayerState<EditorTypes>;
