/** The strings of every game's frame. */
export const SHELL_MESSAGES = {
  /** A language tag for the game's `lang`; empty inherits the page's. */
  lang: '',
  start: 'Start',
  pause: 'Pause',
  resume: 'Resume',
  restart: 'Restart',
  quit: 'Quit',
  playAgain: 'Play again',
  watch: 'Watch replay',
  sound: 'Sound',
  fullScreen: 'Full screen',
  options: 'Options',
  move: 'Move',
  up: 'Up',
  down: 'Down',
  left: 'Left',
  right: 'Right',
  keySpace: 'Space',
  keyEscape: 'Esc',
  best: 'Best',
  loading: 'Loading…',
  playing: 'Playing',
  paused: 'Paused',
  won: 'You win!',
  lost: 'Game over',
  error: 'This game can’t be played',
  newBest: 'New best!',
};

export type ShellMessages = typeof SHELL_MESSAGES;

export type MessageOverrides = Readonly<Record<string, string | undefined>>;

export type Translate<Messages> = (
  key: keyof Messages & string,
  slots?: Readonly<Record<string, string | number>>,
) => string;

export function translator<Messages extends Record<string, string>>(
  defaults: Messages,
  overrides?: MessageOverrides,
): Translate<Messages> {
  return (key, slots) =>
    (overrides?.[key] ?? defaults[key]).replace(/\{(\w+)\}/g, (slot, name: string) =>
      String(slots?.[name] ?? slot),
    );
}
