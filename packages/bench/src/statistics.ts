/** The value with `share` of the others below it. Between two, it is the higher. */
export function quantile(values: readonly number[], share: number): number {
  const rank = Math.min(Math.floor(values.length * share), values.length - 1);
  return values.toSorted((a, b) => a - b)[rank];
}

export function median(values: readonly number[]): number {
  return quantile(values, 0.5);
}
