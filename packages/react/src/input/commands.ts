/** Something a player can ask for, by key, by gamepad and, if it has an icon, by button. */
export interface Command {
  /** Names its keys, and its button's `data-intent`. */
  readonly intent: string;
  readonly label: string;
  /** SVG path data, 24×24, stroked. */
  readonly icon?: string;
  readonly isDisabled?: boolean;
  /** On a screen, the button that Enter presses. Default: the first. */
  readonly isPrimary?: boolean;
  /** For a toggle. */
  readonly isOn?: boolean;
  /** Whether a held key repeats it. */
  readonly repeats?: boolean;
  run(): void;
}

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

/** Starts, resumes or plays again: whatever the screen's main button does. */
export const CONFIRM = 'confirm';

/** Closes the innermost thing that is open. */
export const CLOSE = 'close';

export const COMMAND_NAMES = [
  ...OPTIONAL_COMMANDS,
  'start',
  'resume',
  'continue',
  'menu',
  'retry',
  CONFIRM,
  CLOSE,
] as const;

export function primaryOf(commands: readonly Command[]): Command | undefined {
  return commands.find(({ isPrimary }) => isPrimary) ?? commands[0];
}

/** The intents of a real-time game, besides its controls. */
export type RealTimeIntent = 'pause' | 'quit' | 'options' | 'sound' | 'fullScreen';
