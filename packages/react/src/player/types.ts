import type { Replay, Summary } from '@gamelets/core';

/** Where a mounted game stands; also the root element's `data-status`. */
export type GameStatus = 'loading' | 'ready' | 'playing' | 'paused' | 'won' | 'lost' | 'error';

/** What the board shows; also the root element's `data-mode`. */
export type Showing = 'play' | 'replay' | 'autoplay';

/** What a host sees of the player. Features add fields of their own. */
export interface PlayerSnapshot<State = unknown, GameSummary extends Summary = Summary> {
  /** Where the game stands. */
  readonly status: GameStatus;
  /** Whether that is the player's own game, a replay or an attract mode. */
  readonly showing: Showing;
  /** The position on show. */
  readonly state: State;
  /** Its outcome, score and the game's own figures. */
  readonly summary: GameSummary;
  /** The names of the commands that can run now. */
  readonly commands: readonly string[];
  /** Whether `undo` would change anything. */
  readonly canUndo: boolean;
  /** Whether `redo` would change anything. */
  readonly canRedo: boolean;
  /** The best score for this setup, if there is one. */
  readonly best?: number;
}

/** A request to a puzzle that changed nothing. */
export interface BlockedEvent {
  readonly type: 'blocked';
}

/** How a game ended: its summary, and the replay that proves it. Features add fields of their own. */
export type PlayerResult<
  Options = unknown,
  Action = unknown,
  GameSummary extends Summary = Summary,
> = GameSummary & {
  /** Which way it ended. */
  readonly outcome: 'won' | 'lost';
  /** For `verifyReplay`, `encodeReplay` or the `replay` prop. */
  readonly replay: Replay<Options, Action>;
  /** Whether a hint was used. */
  readonly assisted: boolean;
  /** Whether it beat an earlier best score for this setup. */
  readonly newBest: boolean;
};
