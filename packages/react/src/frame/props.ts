import type { GameEvent, Replay, Summary } from '@gamelets/core';
import type { HTMLAttributes, ReactNode } from 'react';
import type { en } from '../en';
import type { GameCommand } from '../input/commands';
import type { KeyMap } from '../input/keyboard';
import type { GameController, GameResult, GameSettings } from '../player/types';

export const PARTS = ['header', 'footer', 'pad', 'keys', 'overlay'] as const;

/** A part of the frame that `hideParts` can leave out. */
export type GamePart = (typeof PARTS)[number];

/** What a host's `startScreen` is given. */
export interface StartScreenProps {
  /** Leaves the start screen: it continues a game that was quit, or else begins one. */
  start(): void;
  /** The best score for this setup, if there is one. */
  readonly best?: number;
}

/** `auto` follows the reader's system and `inherit` the page's `color-scheme`; `classic` is the original games' look. */
export type GameTheme = 'auto' | 'inherit' | 'light' | 'dark' | 'classic';

type DivAttributes = Omit<
  HTMLAttributes<HTMLDivElement>,
  // A div's media events never fire, and would be taken for the game's.
  | 'onError'
  | 'children'
  | 'dangerouslySetInnerHTML'
  | 'onPlay'
  | 'onPlaying'
  | 'onPause'
  | 'onEnded'
  | 'onProgress'
>;

/** The props that every game takes, a div's attributes among them. */
export interface GameProps<
  Options,
  State,
  Action,
  GameSummary extends Summary = Summary,
  Intent extends string = string,
  Event extends GameEvent = GameEvent,
>
  extends Omit<GameSettings<Options, Action, GameSummary, Event>, 'hasStartScreen'>, DivAttributes {
  /** From `useGame`, in place of the option, callback, storage, `paused`, `daily` and `challenge` props. */
  controller?: GameController<Options, State, Action, GameSummary>;
  /** The look. Default: `'auto'`. */
  theme?: GameTheme;
  /** Replaces any of the game's strings; `{name}` slots are filled in. */
  messages?: Partial<typeof en>;
  /** Words a message yourself, for plurals or your own library. Undefined falls back on `messages`. */
  formatMessage?(key: string, slots: Readonly<Record<string, string | number>>): string | undefined;
  /** Replaces the keys of any intent. */
  keys?: KeyMap<Intent>;
  /** `true` starts with sound on and `false` removes its button. Default: off, with a button. */
  sound?: boolean;
  /** URLs by event type, and for `won` and `lost`, in place of the built-in sounds. `false` is silence. */
  sounds?: { readonly [Type in Event['type'] | 'won' | 'lost']?: string | false };
  /** Adds Share to the end screen. A function gives the link; `true` shares the page's. */
  share?: boolean | ((result: GameResult<Options, Action, GameSummary>) => string);
  /** Shows this replay, its JSON or its encoded string, in place of a game. */
  replay?: Replay | string | null;
  /** Plays by itself while in view, until a player takes over. */
  autoPlay?: boolean;
  /** Takes focus at mount. */
  autoFocus?: boolean;
  /** Parts that are not drawn. Keys still work, and loading and errors still show. */
  hideParts?: readonly GamePart[];
  /** Commands that lose their button and their key. The handle is unaffected. */
  disableCommands?: readonly GameCommand[];
  /** An element of yours. Focus and keys anywhere in it count as the game's. */
  focusScope?: { readonly current: Element | null | undefined };
  /** Your own start screen, in place of the whole card. Only `start` or the handle leaves it. */
  startScreen?: ReactNode | ((props: StartScreenProps) => ReactNode);
  /** Your own content for the end screen, above its buttons. */
  endScreen?: ReactNode | ((result: GameResult<Options, Action, GameSummary>) => ReactNode);
}

/** The props of any game, as the frame reads them. */
export interface FrameProps
  extends
    Omit<GameProps<unknown, unknown, unknown>, 'endScreen' | 'share' | MethodName>,
    Pick<GameSettings<unknown, unknown>, MethodName> {
  endScreen?: ReactNode | OfResult<ReactNode>;
  share?: boolean | OfResult<string>;
}

/** A method, which unlike a function type takes each game's own result. */
type OfResult<Value> = { of(result: GameResult<unknown, unknown>): Value }['of'];

type MethodName = 'onEvent' | 'onEnd' | 'onSave';

/** The props that are settings of `useGame`, and go there when a `controller` is used. */
export const SETTING_NAMES = [
  'onStart',
  'onScoreChange',
  'onEvent',
  'onEnd',
  'onQuit',
  'onError',
  'onSave',
  'paused',
  'onPausedChange',
  'storageKey',
  'storage',
  'asyncStorage',
  'defaultSave',
  'daily',
  'challenge',
] as const;

const OWN_PROPS: Record<
  Exclude<keyof FrameProps, keyof DivAttributes | (typeof SETTING_NAMES)[number]>,
  true
> = {
  controller: true,
  theme: true,
  messages: true,
  formatMessage: true,
  keys: true,
  sound: true,
  sounds: true,
  share: true,
  replay: true,
  autoPlay: true,
  hideParts: true,
  disableCommands: true,
  focusScope: true,
  startScreen: true,
  endScreen: true,
};

const NO_ATTRIBUTES = new Set([...SETTING_NAMES, ...Object.keys(OWN_PROPS), 'autoFocus']);

/** What is left for the root element. */
export function divAttributesOf(props: FrameProps): DivAttributes {
  return Object.fromEntries(Object.entries(props).filter(([name]) => !NO_ATTRIBUTES.has(name)));
}
