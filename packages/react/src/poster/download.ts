import { GameError } from '@gamelets/core/internal/errors';

export function downloadFailure(cause: unknown): GameError {
  return new GameError('load-failed', `The game failed to load: ${cause}`, { cause });
}
