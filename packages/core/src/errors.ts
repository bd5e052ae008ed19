/** Why something was refused. Codes are stable; messages may be reworded. */
export type GameErrorCode =
  | 'invalid-option'
  | 'invalid-level'
  | 'invalid-collection'
  | 'invalid-action'
  | 'unsolvable-tiles'
  | 'too-large'
  | 'malformed-replay'
  | 'wrong-game'
  | 'unknown-format'
  | 'unknown-rules-version'
  | 'setup-mismatch'
  | 'unfinished'
  | 'tick-as-action'
  | 'ticks-out-of-order'
  | 'action-without-effect'
  | 'action-after-end'
  | 'too-many-ticks'
  | 'too-many-actions'
  | 'bad-ticket'
  | 'ticket-expired'
  | 'ticket-spent'
  | 'too-fast'
  | 'assisted'
  | 'lost'
  | 'storage-failed'
  | 'storage-unreadable'
  | 'load-failed'
  | 'callback-failed';

/** One reason for a refusal, for a program to put in its own words. */
export interface GameErrorDetail {
  /** A stable name, such as `'open-wall'`. */
  readonly reason: string;
  /** The row of its square, if it has one. It counts from 0, in the level as it was given. */
  readonly row?: number;
  /** The column of that square, counted the same way. */
  readonly column?: number;
}

/** The one error type of Gamelets: a stable `code`, and a message that names cause and place. */
export class GameError extends Error {
  override readonly name = 'GameError';
  /** What went wrong, for a program to act on. */
  readonly code: GameErrorCode;
  /** For a refused Sokoban board: every reason, as `checkLevel` gives them. */
  declare readonly details?: readonly GameErrorDetail[];

  constructor(
    code: GameErrorCode,
    message: string,
    options?: { cause?: unknown; details?: readonly GameErrorDetail[] },
  ) {
    super(message, options);
    this.code = code;
    if (options?.details) this.details = options.details;
  }
}
