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

/** The one error type of Gamelets: a stable `code`, and a message that names cause and place. */
export class GameError extends Error {
  override readonly name = 'GameError';
  /** What went wrong, for a program to act on. */
  readonly code: GameErrorCode;

  constructor(code: GameErrorCode, message: string, options?: { cause?: unknown }) {
    super(message, options);
    this.code = code;
  }
}
