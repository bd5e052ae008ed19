/** Best scores by setup. Null marks a game that was finished only with help. */
export type Records = Readonly<Record<string, number | null>>;

interface Scoring {
  readonly best: 'highest' | 'lowest';
}

function betterOf(
  { best }: Scoring,
  a: number | null | undefined,
  b: number | null | undefined,
): number | null {
  if (a == null || b == null) return a ?? b ?? null;
  return best === 'highest' ? Math.max(a, b) : Math.min(a, b);
}

/** The better of each. Returns `ours` itself if `theirs` adds nothing. */
export function mergeRecords(game: Scoring, ours: Records, theirs: Records): Records {
  const gains = Object.entries(theirs)
    .map(([key, best]) => [key, betterOf(game, ours[key], best)] as const)
    .filter(([key, best]) => best !== ours[key]);
  return gains.length > 0 ? { ...ours, ...Object.fromEntries(gains) } : ours;
}
