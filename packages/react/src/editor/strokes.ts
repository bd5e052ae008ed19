import { placeOf } from '../boards/geometry';
import { hasBox, hasGoal, hasPlayer, mapSymbols, type Grid } from './grid';

export const BRUSHES = ['wall', 'floor', 'goal', 'box', 'player'] as const;
export type Brush = (typeof BRUSHES)[number];

/** One press of a finger, a mouse or Shift. */
export interface Stroke {
  readonly brush: Brush;
  /** The cells that it has passed over, in order. */
  readonly cells: readonly number[];
}

const groundOf = (symbol: string): string => (hasGoal(symbol) ? '.' : ' ');

/** A box and the player keep a goal under them, and a goal goes under either. */
function painted(symbol: string, brush: Brush): string {
  switch (brush) {
    case 'wall':
      return '#';
    case 'floor':
      return ' ';
    case 'goal':
      return hasBox(symbol) ? '*' : hasPlayer(symbol) ? '+' : '.';
    case 'box':
      return hasGoal(symbol) ? '*' : '$';
    case 'player':
      return hasGoal(symbol) ? '+' : '@';
  }
}

/** The piece comes to rest on the last free square of the stroke. */
function carry(grid: Grid, cells: readonly number[]): Grid {
  const [from] = cells;
  const piece = hasBox(grid.symbols[from]) ? 'box' : 'player';
  const to = cells.filter((cell) => cell === from || ' .'.includes(grid.symbols[cell])).at(-1);
  return mapSymbols(grid, (symbol, cell) => {
    if (cell === to) return painted(symbol, piece);
    return cell === from ? groundOf(symbol) : symbol;
  });
}

/** A drag from a box or the player moves it, unless it is erasing. Any other stroke paints. */
export function applyStroke(grid: Grid, { brush, cells }: Stroke): Grid {
  const first = grid.symbols[cells[0]];
  const isOnPiece = hasBox(first) || hasPlayer(first);
  if (isOnPiece && cells.length > 1 && brush !== 'floor') return carry(grid, cells);
  const covered = new Set(brush === 'player' ? cells.slice(-1) : cells);
  return mapSymbols(grid, (symbol, cell) => {
    if (covered.has(cell)) return painted(symbol, brush);
    return brush === 'player' && hasPlayer(symbol) ? groundOf(symbol) : symbol;
  });
}

/** Goes on to a cell in a straight line, since a fast pointer skips squares. */
export function extendStroke(grid: Grid, stroke: Stroke, to: number): Stroke {
  const [x, y] = placeOf(grid, stroke.cells[stroke.cells.length - 1]);
  const [toX, toY] = placeOf(grid, to);
  const length = Math.max(Math.abs(toX - x), Math.abs(toY - y));
  const line = Array.from({ length }, (_, step) => {
    const share = (step + 1) / length;
    return Math.round(y + (toY - y) * share) * grid.columns + Math.round(x + (toX - x) * share);
  });
  return length > 0 ? { ...stroke, cells: [...stroke.cells, ...line] } : stroke;
}
