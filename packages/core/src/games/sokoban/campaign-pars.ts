// Written by packages/core/scripts/prove-pars.ts: change that, not this.

/** The fewest moves that win each level of the campaign, by its index. */
export const CAMPAIGN_PARS: readonly number[] = [
  21, 2, 5, 16, 11, 16, 20, 23, 21, 22, 24, 36, 29, 36, 31, 39, 58, 37, 48, 37, 41, 38, 64, 44, 60,
  56, 71, 66, 66, 64, 69, 66, 79, 78, 84, 91, 81, 101, 73, 85, 88, 118, 98, 122, 103, 113, 113, 122,
  125, 123, 129, 188, 125, 177, 139, 179, 128, 130, 134, 169, 36, 43, 32, 41, 48, 103, 75, 67, 130,
  96, 88, 87,
];
