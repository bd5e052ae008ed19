import type { Search } from '../../../search';
import type { SokobanState } from '../rules';
import type { Budget } from './budget';

/** The one cell that stands for every wall. It is its own neighbour. */
export const WALL = 0;

const VAST_CELLS = 8000;

/**
 * The floor within the player's reach, numbered from 1. A direction is an index into `DIRECTIONS`,
 * so `direction ^ 1` is its opposite.
 */
export interface Maze {
  /** How many cells there are, `WALL` among them. */
  readonly size: number;
  /** A cell's neighbour is at `cell * 4 + direction`. */
  readonly next: Int32Array;
  readonly boxes: readonly number[];
  readonly goals: readonly number[];
  readonly player: number;
  readonly budget: Budget;
}

/** Whether a level is so large that the costlier techniques would take too long between yields. */
export function isVast({ size }: Maze): boolean {
  return size > VAST_CELLS;
}

/** Undefined if a box or a goal out of the player's reach lacks its partner. */
export function* readMaze(state: SokobanState, budget: Budget): Search<Maze | undefined> {
  const { squares, columns } = state;
  const offsets = [-columns, columns, -1, 1];
  const cellOf = budget.ints(squares.length);
  const squareOf = [-1, state.player];
  cellOf[state.player] = 1;
  const links = [WALL, WALL, WALL, WALL];
  const goals: number[] = [];
  for (let cell = 1; cell < squareOf.length; cell++) {
    if (squares[squareOf[cell]] === 'goal') goals.push(cell);
    for (const offset of offsets) {
      const square = squareOf[cell] + offset;
      if (squares[square] !== 'wall') cellOf[square] ||= squareOf.push(square) - 1;
      links.push(cellOf[square]);
    }
    budget.steps += 20;
    if (budget.isDue()) yield;
  }
  const boxes = state.boxes.map((square) => cellOf[square]).filter((cell) => cell !== WALL);
  const isStranded = (square: number): boolean => !cellOf[square] && squares[square] !== 'goal';
  if (boxes.length !== goals.length || state.boxes.some(isStranded)) return undefined;
  const next = budget.ints(links.length);
  next.set(links);
  return { size: squareOf.length, next, boxes, goals, player: 1, budget };
}
