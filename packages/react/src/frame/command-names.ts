import type { Direction } from '@gamelets/core';

/** The commands that a host can take away. */
export const OPTIONAL_COMMANDS = [
  'pause',
  'restart',
  'playAgain',
  'quit',
  'watch',
  'undo',
  'redo',
  'hint',
  'solve',
  'describe',
  'options',
  'levels',
  'next',
  'peek',
  'share',
  'sound',
  'fullScreen',
] as const;

/** A command that `disableCommands` can take away. */
export type GameCommand = (typeof OPTIONAL_COMMANDS)[number];

/** What `run`, `useCommand` and `<Command>` take. A game may have more of its own. */
export type CommandName = GameCommand | 'start' | 'resume' | 'continue' | (string & {});

/** The intents of a real-time game, besides its controls. */
export type RealTimeIntent = 'pause' | 'quit' | 'options' | 'sound' | 'fullScreen';

/** The intents that the puzzles share. */
export type PuzzleIntent =
  | Direction
  | Exclude<RealTimeIntent, 'quit'>
  | 'undo'
  | 'redo'
  | 'restart'
  | 'hint'
  | 'solve'
  | 'describe';
