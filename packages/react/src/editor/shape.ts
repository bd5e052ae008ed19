// Changes to the whole board. Each gives nothing where it can't be done.
import {
  fromLines,
  isOccupied,
  isOnEdge,
  linesOf,
  mapSymbols,
  MAX_SIDE,
  MIN_SIDE,
  readGrid,
  roomOf,
  textOf,
  type Grid,
} from './grid';

/** In the order in which turning brings them to the top. */
const SIDES = ['top', 'left', 'bottom', 'right'] as const;
export type Side = (typeof SIDES)[number];

/** A quarter turn clockwise. */
export function turn(grid: Grid): Grid {
  const lines = linesOf(grid).reverse();
  return fromLines(Array.from(lines[0], (_, column) => lines.map((line) => line[column]).join('')));
}

export function flip(grid: Grid): Grid {
  return fromLines(linesOf(grid).map((line) => [...line].reverse().join('')));
}

/** Changes the lines of a grid as they are with `side` at the top. */
function atSide(grid: Grid, side: Side, change: (lines: string[]) => string[]): Grid {
  let changed = grid;
  for (const each of SIDES)
    changed = turn(each === side ? fromLines(change(linesOf(changed))) : changed);
  return changed;
}

const depthOf = (grid: Grid, side: Side): number =>
  side === 'top' || side === 'bottom' ? grid.rows : grid.columns;
const isOuterWall = (line: string): boolean => /^ *#[# ]*$/.test(line);

/** An outer wall moves out with the side, so that the room stays closed. */
export function grow(grid: Grid, side: Side): Grid | undefined {
  if (depthOf(grid, side) >= MAX_SIDE) return undefined;
  return atSide(grid, side, ([edge, next, ...rest]) =>
    isOuterWall(edge)
      ? [edge, next.replace(/[^#]/g, ' '), next, ...rest]
      : ['', edge, next, ...rest],
  );
}

export function shrink(grid: Grid, side: Side): Grid | undefined {
  if (depthOf(grid, side) <= MIN_SIDE) return undefined;
  return atSide(grid, side, ([edge, next, ...rest]) => [isOuterWall(edge) ? edge : next, ...rest]);
}

/** Builds wall wherever the room meets the edge of what is drawn. */
export function closeWall(drawn: Grid): Grid | undefined {
  const isEmpty = ![...drawn.symbols].some(isOccupied);
  let grid = isEmpty ? drawn : readGrid(textOf(drawn));
  for (const side of SIDES) {
    grid = atSide(grid, side, (lines) => ([...lines[0]].some(isOccupied) ? ['', ...lines] : lines));
  }
  const { rows, columns } = grid;
  if (Math.max(rows, columns) > MAX_SIDE) return undefined;
  const around = [-columns, 0, columns].flatMap((down) => [down - 1, down, down + 1]);
  const bounds = new Set([...roomOf(grid)].flatMap((cell) => around.map((step) => cell + step)));
  return mapSymbols(grid, (symbol, cell) =>
    isOnEdge(grid, cell) && (isEmpty || bounds.has(cell)) ? '#' : symbol,
  );
}
