// Sizes are in kB of 1,000 bytes, minified and gzipped. Passing a budget fails CI.

export interface Game {
  readonly id: string;
  readonly component: string;
  /** What core calls its rules. */
  readonly rules: string;
  readonly budgetKb: number;
}

export const GAMES: readonly Game[] = [
  { id: 'snake', component: 'Snake', rules: 'snake', budgetKb: 36 },
  { id: 'sliding-puzzle', component: 'SlidingPuzzle', rules: 'slidingPuzzle', budgetKb: 34 },
  { id: 'star-war', component: 'StarWar', rules: 'starWar', budgetKb: 38 },
  { id: 'sokoban', component: 'Sokoban', rules: 'sokoban', budgetKb: 38 },
];

export const ALL_GAMES_BUDGET_KB = 63;
export const STYLES_BUDGET_KB = 9;
/** One custom element, with Preact and the styles. */
export const ELEMENT_BUDGET_KB = 55;
/** Before the press: a lazy element with its styles, and the script of a lazy component. */
export const LAZY_ELEMENT_BUDGET_KB = 8;
export const LAZY_COMPONENT_BUDGET_KB = 3;
/** `defineElement`, which is all that a small game of a host's own needs. */
export const DEFINE_ELEMENT_BUDGET_KB = 50;
