import { GameError } from '@gamelets/core/internal/errors';
import { isRecord } from '@gamelets/core/internal/checks';

function inKeyOrder(_key: string, value: unknown): unknown {
  if (!isRecord(value)) return value;
  return Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)));
}

/** Text that is equal for equal values, in any key order, so inline objects never reset a game. */
export function stableStringify(value: unknown): string {
  try {
    return JSON.stringify(value instanceof GameError ? value.message : value, inKeyOrder);
  } catch {
    return 'not JSON';
  }
}

/** A copy without the fields that are undefined or null. */
export function withoutUnset<Fields extends object>(fields: Fields | undefined): Fields {
  return Object.fromEntries(
    Object.entries(fields ?? {}).filter(([, value]) => value != null),
  ) as Fields;
}

export function toGameError(cause: unknown, code: GameError['code'] = 'load-failed'): GameError {
  return cause instanceof GameError ? cause : new GameError(code, String(cause), { cause });
}

/** For what is compared at every tick, where `shallow` would build two maps each time. */
export function isSameList(a: readonly unknown[], b: readonly unknown[]): boolean {
  return a.length === b.length && a.every((item, index) => Object.is(item, b[index]));
}

/** The error for a callback of the host's that threw `cause`. */
export function callbackFailure(cause: unknown): GameError {
  return new GameError('callback-failed', `A callback threw: ${cause}`, { cause });
}
