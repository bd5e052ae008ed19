/**
 * Writes out `3a` and `2(b3c)`, or gives undefined as soon as that would pass `limit` characters.
 * A stray count or bracket stays in the text, for the caller to refuse along with other strangers.
 */
export function expandRuns(text: string, limit: number): string | undefined {
  if (text.length > limit) return undefined;
  if (!/[\d(]/.test(text)) return text;
  const groups: [before: string, count: number][] = [];
  let written = '';
  let length = 0;
  for (const [token, digits = 1, symbol = token] of text.matchAll(
    /([1-9]\d*)?([^\d\n)])|\d+|[\n)]/g,
  )) {
    let count = +digits;
    let run = symbol;
    if (symbol === '(') {
      groups.push([written, count]);
      written = '';
      continue;
    }
    if (symbol === ')' && groups.length > 0) {
      run = written;
      length -= run.length;
      [written, count] = groups.pop()!;
    }
    length += run.length * count;
    if (!(length <= limit)) return undefined;
    written += run.repeat(count);
  }
  return groups.length > 0 ? `${groups[0][0]}(` : written;
}
