import type { Summary } from '@gamelets/core';
import type { ComponentType } from 'react';
import type { Steering } from '../input/intents';
import type { KeyMap } from '../input/keyboard';
import type { ShellMessages, Translate } from './messages';
import type { Host } from './useHost';

/** A sound, named for what happened. */
export type Cue =
  'step' | 'push' | 'blocked' | 'score' | 'bonus' | 'fire' | 'hit' | 'hurt' | 'won' | 'lost';

/** What a change of state sounds like, and what a screen reader says of it. */
export interface Narration {
  readonly text?: string;
  readonly cue?: Cue;
}

export type Stat = readonly [label: string, value: string | number];

/** A component that is fetched on first use. */
export type Loader<Props> = () => Promise<{ default: ComponentType<Props> }>;

/** All that the shell needs to know about one game. */
export interface Kit<
  O = object,
  S = unknown,
  A = unknown,
  M extends Summary = Summary,
  T = Record<string, string>,
> {
  /** English. It holds `<id>.title`, `<id>.help`, `<id>.keys`, `<id>.verdict`, and `<id>.fire` if it fires. */
  readonly messages: T;
  /** Movement first, since the first intent bound to a key wins. */
  readonly keys: KeyMap;
  /** The on-screen buttons. */
  readonly steering: readonly Steering[];
  /** Whether the start screen offers Quit. */
  readonly quitsFromStart?: boolean;
  /** `isFar` is for a key pressed with Shift. */
  toActions(steering: Steering, isDown: boolean, state: S, isFar?: boolean): readonly A[];
  /** The board's width and height, in any one unit. */
  shape(state: S): readonly [number, number];
  /** The display along the top; the best score is added to it. */
  stats(summary: M, t: Translate<ShellMessages & T>): readonly Stat[];
  narrate(before: S, after: S, t: Translate<ShellMessages & T>): Narration | undefined;
  /** The attract mode; see AutoPlay.tsx. */
  loadAutoPlay(): ReturnType<Loader<{ host: Host<O, S, A, M, T> }>>;
}
