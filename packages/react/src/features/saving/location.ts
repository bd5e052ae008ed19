import { GameError } from '@gamelets/core/internal/errors';
import { ownerOf, type GameStorage, type SavingState } from './props';

const TIMEOUT_MS = 10_000;

/** A store may answer at once, and must then be written at once: the page may be closing. */
export type Eventually<Value> = Value | PromiseLike<Value>;

export function isPending<Value>(value: Eventually<Value>): value is PromiseLike<Value> {
  return typeof (value as PromiseLike<Value> | undefined)?.then === 'function';
}

/** Like `Promise.try(task).then(onDone, onFail)`, but at once if the task returns no promise. */
export function after<Value, Next>(
  task: () => Eventually<Value>,
  onDone: (value: Value) => Eventually<Next>,
  onFail?: (error: unknown) => Eventually<Next>,
): Eventually<Next> {
  let value: Eventually<Value>;
  try {
    value = task();
  } catch (error) {
    if (onFail) return onFail(error);
    throw error;
  }
  return isPending(value) ? value.then(onDone, onFail) : onDone(value);
}

export function withTimeout<Value>(task: PromiseLike<Value>, limitMs: number): Promise<Value> {
  let timer: ReturnType<typeof setTimeout>;
  const timeout = new Promise<never>((_, reject) => {
    timer = setTimeout(reject, limitMs, new Error(`no answer in ${limitMs / 1000} s`));
  });
  return Promise.race([task, timeout]).finally(() => clearTimeout(timer));
}

/** One owner's text under one key. Its methods fail with `GameError`. */
export interface StorageLocation {
  readonly key: string;
  readonly owner?: string;
  /** Notes the host's present `storage`, for writes that come after the owner has changed. */
  follow(): void;
  /** Whether the store has answered with a promise. */
  isSlow(): boolean;
  read(): Eventually<unknown>;
  /** `onLate` hears if it lands after it was given up on, and so perhaps over a later one. */
  write(text: string, onLate: () => void): Eventually<unknown>;
}

/** Follows the host's `storage`, which may be a new object at each render, while it is this owner's. */
export function createLocation(getState: () => SavingState): StorageLocation {
  const { props: first, resolved } = getState();
  const { scope } = resolved;
  let { storage } = first;
  const [key, owner] = [String(first.storageKey), ownerOf(storage)];
  let isSlow = false;

  function follow(): void {
    const { props, resolved } = getState();
    if (resolved.scope === scope) storage = props.storage;
  }

  function currentStorage(): GameStorage {
    follow();
    if (ownerOf(storage) !== owner) throw new Error('it has passed to another owner');
    // Merely naming `localStorage` throws where it is blocked.
    return (storage ?? localStorage) as GameStorage;
  }

  function call(
    method: (storage: GameStorage, owner: string) => unknown,
    onLate?: () => void,
  ): Eventually<unknown> {
    return after(
      () => {
        const answer = method(currentStorage(), owner as string);
        if (!isPending(answer)) return answer;
        isSlow = true;
        return withTimeout(answer, TIMEOUT_MS).catch((error) => {
          answer.then(onLate, () => {});
          throw error;
        });
      },
      (answer) => answer,
      (cause) => {
        throw new GameError('storage-failed', `Storage for "${key}" failed: ${cause}`, { cause });
      },
    );
  }

  return {
    key,
    owner,
    follow,
    isSlow: () => isSlow,
    read: () => call((store, whose) => store.getItem(key, whose)),
    write: (text, onLate) => call((store, whose) => store.setItem(key, text, whose), onLate),
  };
}
