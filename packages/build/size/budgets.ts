// Sizes are in kB of 1,000 bytes, minified and gzipped. Passing a budget fails CI, unless
// it has a ceiling below.

export interface Game {
  readonly id: string;
  readonly component: string;
  /** What core calls its rules. */
  readonly rules: string;
  readonly budgetKb: number;
}

export const GAMES: readonly Game[] = [
  { id: 'snake', component: 'Snake', rules: 'snake', budgetKb: 20 },
  { id: 'sliding-puzzle', component: 'SlidingPuzzle', rules: 'slidingPuzzle', budgetKb: 20 },
  { id: 'star-war', component: 'StarWar', rules: 'starWar', budgetKb: 22 },
  { id: 'sokoban', component: 'Sokoban', rules: 'sokoban', budgetKb: 22 },
];

export const ALL_GAMES_BUDGET_KB = 40;
export const STYLES_BUDGET_KB = 7;
/** `useGame` and one game's rules. */
export const HEADLESS_BUDGET_KB = 8;
/** One custom element, with Preact and the styles. */
export const ELEMENT_BUDGET_KB = 40;

/** The first loads that miss their budgets. CI prints each miss, and holds them where they are. */
const CEILINGS_KB: Readonly<Record<string, number>> = {
  Snake: 32.5,
  SlidingPuzzle: 30.6,
  StarWar: 34.8,
  Sokoban: 34,
  'All games': 56.8,
  'Snake, headless': 12.9,
  'SlidingPuzzle, headless': 11.3,
  'StarWar, headless': 16.2,
  'Sokoban, headless': 11.9,
  CSS: 7.25,
  '<gamelets-snake>': 47.1,
  '<gamelets-sliding-puzzle>': 45.1,
  '<gamelets-star-war>': 49.4,
  '<gamelets-sokoban>': 48.7,
};

/** The size above which CI fails. */
export function ceilingOf(name: string, budgetKb: number): number {
  return CEILINGS_KB[name] ?? budgetKb;
}

/** How many files one game may `import()`, those of its on-demand files included. */
export const ON_DEMAND_ENTRY_LIMIT = 8;
