/** What an intent does, then its default keys. */
type Binding = readonly [action: string, ...keys: string[]];

/** A row for every intent of a component's `keys` prop: the compiler finds any that is missing. */
export type KeyTable<Props extends { keys?: object } = { keys?: Record<string, unknown> }> = Record<
  keyof NonNullable<Props['keys']>,
  Binding
>;

/** `verb` is followed by each direction. */
export function fourWays(verb: string): Record<'up' | 'down' | 'left' | 'right', Binding> {
  return {
    up: [`${verb} up`, '↑', 'W'],
    down: [`${verb} down`, '↓', 'S'],
    left: [`${verb} left`, '←', 'A'],
    right: [`${verb} right`, '→', 'D'],
  };
}

const FRAME_KEYS = {
  sound: ['Turn sound on or off'],
  fullScreen: ['Enter or leave full screen'],
} as const;

export const REAL_TIME_KEYS = {
  pause: ['Pause or resume', 'Esc', 'P'],
  quit: ['Quit to the start screen', 'Q'],
  options: ['On the start screen, open the options', 'O'],
  ...FRAME_KEYS,
} as const;

export const PUZZLE_KEYS = {
  undo: ['Undo', 'Z', 'U', 'Backspace'],
  redo: ['Redo', 'Y'],
  restart: ['Restart', 'R'],
  hint: ['Show the next move', 'H'],
  describe: ['Read the board to a screen reader', 'B'],
  options: ['Open the options', 'O'],
  pause: ['Pause or resume', 'P'],
  solve: ['Play the rest of the solution'],
  ...FRAME_KEYS,
} as const;
