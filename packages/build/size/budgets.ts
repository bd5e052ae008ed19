// Sizes are in kB of 1,000 bytes, minified and gzipped. Passing a limit fails CI.

export interface Game {
  readonly id: string;
  readonly component: string;
  /** What core calls its rules. */
  readonly rules: string;
  readonly limitKb: number;
}

export const GAMES: readonly Game[] = [
  { id: 'snake', component: 'Snake', rules: 'snake', limitKb: 20 },
  { id: 'sliding-puzzle', component: 'SlidingPuzzle', rules: 'slidingPuzzle', limitKb: 20 },
  { id: 'star-war', component: 'StarWar', rules: 'starWar', limitKb: 22 },
  { id: 'sokoban', component: 'Sokoban', rules: 'sokoban', limitKb: 22 },
];

export const ALL_GAMES_LIMIT_KB = 40;
export const STYLES_LIMIT_KB = 7;
/** `useGame` and one game's rules. */
export const HEADLESS_LIMIT_KB = 8;
/** One custom element, with Preact and the styles. */
export const ELEMENT_LIMIT_KB = 40;

/** How many files one game may `import()`, those of its on-demand files included. */
export const ON_DEMAND_ENTRY_LIMIT = 8;
