// How each prop reaches a page. The elements and their manifest are made from these tables, and
// the compiler refuses one that misses a prop or gives it the wrong kind.
import type { SlidingPuzzleProps, SnakeProps, SokobanProps, StarWarProps } from '@gamelets/react';
import type { SokobanEditorProps } from '@gamelets/react/sokoban-editor';
import type { Kind } from './attributes';
import type { CallbackName, OwnGameProps, PropName } from './types';

// A wrong word here would not stop the game, so the element checks these and shows the fault.
const THEMES = ['auto', 'light', 'dark', 'classic', 'inherit'] as const;
const NUMBERS = ['on', 'off', 'only'] as const;
const UNLOCKS = ['all', 'in-order'] as const;
const DIFFICULTIES = ['easy', 'medium', 'hard'] as const;
type ListedWord = (typeof THEMES | typeof NUMBERS | typeof UNLOCKS | typeof DIFFICULTIES)[number];

// prettier-ignore
type KindOf<Value> =
  boolean extends Value ? ([Extract<Value, string>] extends [never] ? 'flag' : 'flag-or-text')
  : string extends Value ? 'text'
  : number extends Value ? 'number'
  : [Value] extends [ListedWord] ? readonly string[]
  : [Value] extends [string] ? 'text'
  : [Value] extends [readonly string[]] ? 'list'
  : 'property';

type TableOf<Props> = {
  readonly [Name in PropName<Props>]: Name extends CallbackName
    ? 'event'
    : KindOf<NonNullable<Props[Name]>>;
};

/** A component's props by name. All but events are properties. */
export type PropTable = Readonly<Record<string, Kind>>;

const GAME_PROPS = {
  seed: 'text',
  daily: 'flag-or-text',
  challenge: 'text',
  share: 'flag',
  paused: 'flag',
  autoPlay: 'flag',
  autoFocus: 'flag',
  focusScope: 'property',
  keys: 'property',
  storageKey: 'text',
  storage: 'property',
  // Only so that a page which still sets it is told what to set instead.
  asyncStorage: 'property',
  defaultSave: 'text',
  replay: 'text',
  theme: THEMES,
  hideParts: 'list',
  disableCommands: 'list',
  messages: 'property',
  formatMessage: 'property',
  sound: 'flag',
  sounds: 'property',
  onStart: 'event',
  onScoreChange: 'event',
  onEvent: 'event',
  onPausedChange: 'event',
  onSave: 'event',
  onEnd: 'event',
  onQuit: 'event',
  onError: 'event',
} as const;

const REAL_TIME_PROPS = {
  ...GAME_PROPS,
  mode: 'text',
  modes: 'list',
  timeLimitMs: 'number',
  targetScore: 'number',
  sprites: 'property',
} as const;

const PUZZLE_PROPS = {
  ...GAME_PROPS,
  hints: 'flag',
  allowFiles: 'flag',
  countdownMs: 'number',
} as const;

export const SNAKE_PROPS = {
  ...REAL_TIME_PROPS,
  size: 'number',
  tickMs: 'number',
  edges: 'text',
  food: 'text',
} as const satisfies TableOf<SnakeProps>;

export const STAR_WAR_PROPS = {
  ...REAL_TIME_PROPS,
  lives: 'number',
} as const satisfies TableOf<StarWarProps>;

export const SLIDING_PUZZLE_PROPS = {
  ...PUZZLE_PROPS,
  size: 'number',
  tiles: 'property',
  image: 'text',
  imagePosition: 'property',
  numbers: NUMBERS,
} as const satisfies TableOf<SlidingPuzzleProps>;

export const SOKOBAN_PROPS = {
  ...PUZZLE_PROPS,
  level: 'text',
  collection: 'text',
  difficulty: DIFFICULTIES,
  levelIndex: 'number',
  defaultLevelIndex: 'number',
  unlock: UNLOCKS,
  progress: 'property',
  cellSize: 'number',
  sprites: 'property',
  onLevelChange: 'event',
  onProgress: 'event',
} as const satisfies TableOf<SokobanProps>;

export const OWN_GAME_PROPS = {
  ...GAME_PROPS,
  mode: 'text',
  modes: 'list',
  timeLimitMs: 'number',
  targetScore: 'number',
  hints: 'flag',
  countdownMs: 'number',
  options: 'property',
} as const satisfies TableOf<OwnGameProps<object>>;

export const SOKOBAN_EDITOR_PROPS = {
  value: 'text',
  defaultValue: 'text',
  share: 'flag',
  storageKey: 'text',
  storage: 'property',
  autoFocus: 'flag',
  theme: THEMES,
  sprites: 'property',
  messages: 'property',
  formatMessage: 'property',
  onChange: 'event',
  onVerdict: 'event',
  onError: 'event',
} as const satisfies TableOf<SokobanEditorProps>;
