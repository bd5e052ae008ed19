/** The verifier's limits are for strangers. A game just played is watched however long it is. */
export const NO_LIMITS = {
  maxTicks: Number.MAX_SAFE_INTEGER,
  maxActions: Number.MAX_SAFE_INTEGER,
  maxBytes: Number.MAX_SAFE_INTEGER,
};

/** A few bytes can claim any number of ticks, and a damaged save must not freeze the page. */
export const SAVE_LIMITS = { ...NO_LIMITS, maxTicks: 10_000_000 };

/** The `replay` prop may be a stranger's, or the longest of games: 27 hours of StarWar. */
export const WATCHING_LIMITS = {
  maxTicks: 10_000_000,
  maxActions: 10_000_000,
  maxBytes: 2 ** 29,
};
