import type { ComponentType } from 'react';
import type { Command } from '../input/commands';
import type { KeyMap } from '../input/keyboard';
import type { Router } from '../input/router';
import type { Player } from '../player/contract';
import type { ControllerOf } from '../player/controller';
import type { GameTypes } from '../player/game-types';
import type { CleanUp } from '../player/listen';
import type { Definition } from './definition';
import type { FrameProps } from './props';
import type { Rating } from './rating';
import type { Translate } from './translate';

/** A line over the header. */
export interface Notice {
  readonly text: string;
  readonly offer?: Command;
  readonly isBusy?: boolean;
  /** The player closed it. */
  onClose?(): void;
}

/** One render of a mounted game, as the frame, its features and the game's own parts see it. */
export interface Frame<T extends GameTypes = GameTypes> {
  readonly player: Player<T>;
  readonly controller: ControllerOf<T>;
  readonly definition: Definition<T>;
  /** Without those that are null. */
  readonly props: FrameProps;
  readonly t: Translate;
  readonly keys: KeyMap;
  readonly router: Router;
  /** Whether it has ever had focus, and so is worth fetching more for. */
  readonly wasFocused: boolean;
  /** The newest notice. */
  readonly notice?: Notice;
  /** Whether the host has left a command on. */
  allows(intent: string): boolean;
  /** Says something to a screen reader. */
  announce(text: string | undefined): void;
  /** Shows and announces a topic's notice, or with none takes it away. */
  notify(topic: string, notice?: Notice): void;
  /** Mutable slots that `FrameView` fills: the live region and the commands that are on. */
  readonly wiring: Wiring;
}

export interface Wiring {
  announcer?: HTMLElement | null;
  commands: readonly Command[];
  /** Those of a mode's bar, while it shows. */
  barCommands?: readonly Command[];
  onFocus(): void;
}

/** Something a game does besides play, from its start until its clean-up is called. */
export type Feature<T extends GameTypes = GameTypes> = (
  player: Player<T>,
  getFrame: () => Frame<T>,
) => CleanUp;

/** A mode's bar under the board, which runs that mode. */
export type Bar<T extends GameTypes = GameTypes> = ComponentType<{ frame: Frame<T> }>;

/** What a game adds to a result, for the end screen and for Share. */
export interface Particulars {
  /** Par and stars, for a win that has them. */
  readonly rating?: Rating;
  /** Which of several boards was played. */
  readonly levelName?: string;
}

/** What the frame fetches on demand for any game. It is passed in, since it imports the frame. */
export interface SharedFeatures {
  loadAfterGame(): Promise<{
    ReplayBar: Bar;
    shareResult(frame: Frame, particulars: Particulars): void;
  }>;
  loadDevices(): Promise<{ playSounds: Feature; readGamepads: Feature }>;
}
