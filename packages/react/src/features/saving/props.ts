import type { Replay } from '@gamelets/core';
import { GameError } from '@gamelets/core/internal/errors';
import type { GameTypes } from '../../player/game-types';
import { isFunction, isText } from '../../player/prop-checks';
import { createSlice } from '../../player/slice';
import type { PlayerState } from '../../player/state';
import { stableStringify } from '../../player/values';

/** A place for saves. Each method answers at once or with a promise. */
export interface GameStorage {
  /** Whose data it holds, such as a user's id. When it changes, the game opens anew. */
  readonly owner: string;
  /** The text that was last stored, or null if there is none. */
  getItem(
    key: string,
    owner: string,
  ): string | null | undefined | PromiseLike<string | null | undefined>;
  /** A last write may come after the user has changed: `owner` says whose it is. */
  setItem(key: string, text: string, owner: string): unknown;
}

export interface SavingProps<Options = unknown, Action = unknown> {
  /** Keeps the game in progress and best scores under this key, which games may share. */
  storageKey?: string;
  /** Where `storageKey` is kept. Default: `localStorage`. */
  storage?: GameStorage | Storage;
  /** There is progress to keep; give it back as `defaultSave`. Past 500 moves it waits for a rest. */
  onSave?(replay: Replay<Options, Action>): void;
  /** A save from `onSave`, its JSON or its encoded string, to resume if nobody has played yet. */
  defaultSave?: Replay | string | null;
}

export interface SavingTypes extends GameTypes {
  readonly props: SavingProps;
}

export type SavingState = PlayerState<SavingTypes>;

/** The browser's own stores have none, whatever they hold under that name. */
export function ownerOf(storage: SavingProps['storage']): string | undefined {
  return !storage || isWebStorage(storage) ? undefined : storage.owner;
}

/** `instanceof` would miss another frame's. */
function isWebStorage(storage: unknown): storage is Storage {
  return Object.prototype.toString.call(storage) === '[object Storage]';
}

/** Throws `GameError`, so that a game is never saved anywhere but where its host meant. */
export function checkStorage({ storage, ...props }: SavingProps): void {
  const refuse = (message: string): never => {
    throw new GameError('invalid-option', message);
  };
  if ('asyncStorage' in props) {
    refuse('asyncStorage is gone. Give the store as storage, with an owner');
  }
  if (!storage || isWebStorage(storage)) return;
  if (!isFunction(storage.getItem) || !isFunction(storage.setItem)) {
    refuse('storage must have the methods getItem and setItem');
  }
  if (!isText(storage.owner)) {
    refuse('storage needs an owner, a string that says whose it is: add owner: String(user.id)');
  }
}

/** The `defaultSave` that was last looked at. Another user is not given it again. */
export const triedSave = /* @__PURE__ */ createSlice('', { outlastsScope: true });

/** The host's `defaultSave`, if it is new and nobody has played yet. */
export function dueSave(state: SavingState): SavingProps['defaultSave'] {
  const { defaultSave } = state.props;
  const isDue = defaultSave && !state.hasBeenPlayed;
  return isDue && triedSave.of(state) !== stableStringify(defaultSave) ? defaultSave : undefined;
}
