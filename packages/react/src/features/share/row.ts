// What the games' stories are written with.

/** With an emoji at each end, a row still fits one line of a phone's chat bubble. */
const ROW_LENGTH = 10;

/** Cuts a list into at most a row's worth of stretches, as even as can be. */
export function stretchesOf<Item>(items: readonly Item[]): Item[][] {
  const count = Math.min(items.length, ROW_LENGTH);
  const startOf = (index: number): number => Math.round((index * items.length) / count);
  return Array.from({ length: count }, (_, index) =>
    items.slice(startOf(index), startOf(index + 1)),
  );
}

/** Shortens a row. Each stretch is shown by whichever of its emoji comes first in `byRank`. */
export function condense(emoji: readonly string[], byRank: readonly string[]): string {
  return stretchesOf(emoji)
    .map((stretch) => byRank.find((each) => stretch.includes(each)))
    .join('');
}
