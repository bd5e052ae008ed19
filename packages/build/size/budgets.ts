/** In kB of 1,000 bytes, minified and gzipped. A missed target is reported; a ceiling fails CI. */
export interface Budget {
  readonly targetKb: number;
  readonly ceilingKb: number;
}

export interface ScriptBudget extends Budget {
  /** What the measured bundle imports from the package's root. */
  readonly components: readonly string[];
}

export const SCRIPT_BUDGETS: readonly ScriptBudget[] = [
  { components: ['Snake'], targetKb: 12, ceilingKb: 15.5 },
  { components: ['SlidingPuzzle'], targetKb: 12, ceilingKb: 16.2 },
  { components: ['StarWar'], targetKb: 12, ceilingKb: 16.8 },
  { components: ['Sokoban'], targetKb: 16, ceilingKb: 18.5 },
  { components: ['Snake', 'SlidingPuzzle', 'StarWar', 'Sokoban'], targetKb: 32, ceilingKb: 32 },
];

export const STYLE_BUDGET: Budget = { targetKb: 5, ceilingKb: 5 };
