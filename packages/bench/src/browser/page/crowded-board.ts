const SIDE = 50;

/** The editor's largest board, with posts and more boxes than a search gets through in its time. */
export function crowdedBoard(): string {
  function symbolAt(row: number, column: number): string {
    if (row % (SIDE - 1) === 0 || column % (SIDE - 1) === 0) return '#';
    if (row === 1 && column === 1) return '@';
    if (row < 3 || row > 46 || column < 3 || column > 46) return ' ';
    if (row % 4 === 0 && column % 4 === 0) return '#';
    if (row % 2 === 1 && column % 2 === 1) return row < 25 ? '$' : '.';
    return ' ';
  }
  const line = (row: number): string =>
    Array.from({ length: SIDE }, (_, column) => symbolAt(row, column)).join('');
  return Array.from({ length: SIDE }, (_, row) => line(row)).join('\n');
}
