/** How a win compares with the fewest moves known. */
export interface Rating {
  /** For a win that has one: the fewest moves known. */
  readonly par: number;
  /** With `par`: how close the win came to it. One that had help gets one. */
  readonly stars: 1 | 2 | 3;
}

/** The multiples of par up to which a win gets three stars, and two. */
export type StarLimits = readonly [three: number, two: number];

export function starsText({ stars }: Pick<Rating, 'stars'>): string {
  return '★'.repeat(stars).padEnd(3, '☆');
}

/** `score` is null for a win that had help. */
export function rate(score: number | null, par: number, [three, two]: StarLimits): Rating {
  // As a quotient, since 1.1 times par is not exact.
  const ratio = score === null ? Infinity : score / par;
  return { par, stars: ratio <= three ? 3 : ratio <= two ? 2 : 1 };
}
