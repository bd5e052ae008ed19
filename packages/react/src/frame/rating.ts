/** How a win compares with the fewest moves known. */
export interface Rating {
  readonly par: number;
  readonly stars: 1 | 2 | 3;
}

export function starsText({ stars }: Rating): string {
  return '★'.repeat(stars).padEnd(3, '☆');
}

/** Three stars up to the first multiple of par, and two up to the second. Help earns one. */
export function rate(
  { score, assisted }: { readonly score: number; readonly assisted: boolean },
  par: number,
  [threeUpTo, twoUpTo]: readonly [number, number],
): Rating {
  // As a quotient, since 1.1 times par is not exact.
  const ratio = assisted ? Infinity : score / par;
  return { par, stars: ratio <= threeUpTo ? 3 : ratio <= twoUpTo ? 2 : 1 };
}
