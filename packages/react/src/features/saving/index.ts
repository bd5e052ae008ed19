import type { Replay } from '@gamelets/core';
import type { Feature } from '../../player/feature';
import { anything } from '../../player/prop-checks';
import { SAVING_MESSAGES } from './messages';

export interface GameStorage {
  getItem(key: string): string | null | undefined;
  setItem(key: string, value: string): void;
}

export interface SavingProps<Options = unknown, Action = unknown> {
  onSave?(replay: Replay<Options, Action>): void;
  storageKey?: string;
  storage?: GameStorage;
  defaultSave?: Replay | string | null;
}

export const saving: Feature = {
  name: 'saving',
  props: { onSave: anything, storageKey: anything, storage: anything, defaultSave: anything },
  messages: SAVING_MESSAGES,
};
