import type { Search } from '../../../search';
import { GAP } from '../tiles';
import { cellDistance, cornerBoard, type Board, type Route } from './board';
import { Mover } from './mover';
import { MAX_PATTERN_CELLS } from './patterns';

export interface Peeling {
  /** The whole solution. */
  readonly route: Route;
  /** The part of the board that was left once it was small enough for pattern tables. */
  readonly core: Board;
  /** The route up to that moment. */
  readonly opening: Route;
}

/** Solves any solvable board as a person would: an outer row or column at a time. */
export function* peel(board: Board, setbackCost: number): Search<Peeling> {
  const { rows, columns } = board;
  const mover = new Mover(board, setbackCost);
  let [core, opening]: [Board, Route] = [board, []];
  let [height, width] = [rows, columns];
  const corner = (): number => (rows - height) * columns + columns - width;
  while (height > 2 || width > 2) {
    const isRow = height >= width;
    const [length, along, inward] = isRow ? [width, 1, columns] : [height, columns, 1];
    const line = Array.from({ length }, (_, place) => corner() + place * along);
    for (const home of line.slice(0, -2)) {
      mover.moveTile(home + 1, home);
      mover.locked[home] = 1;
    }
    placePair(mover, line[length - 2], line[length - 1], inward, columns);
    if (isRow) height--;
    else width--;
    if (core.tiles.length > MAX_PATTERN_CELLS && height * width <= MAX_PATTERN_CELLS) {
      core = cornerBoard({ rows, columns, tiles: mover.tiles }, height, width);
      opening = [...mover.route];
    }
    yield;
  }
  mover.moveTile(corner() + 1, corner());
  mover.moveGap((cell) => cell === rows * columns - 1, corner() + 1);
  return { route: mover.route, core, opening };
}

/** A line's last two tiles can only go in together, from within the 3×2 cells at its end. */
function placePair(
  mover: Mover,
  first: number,
  last: number,
  inward: number,
  columns: number,
): void {
  const { cellOf, locked } = mover;
  const [firstTile, lastTile] = [first + 1, last + 1];
  if (cellOf[firstTile] !== first || cellOf[lastTile] !== last) {
    const window = [0, 1, 2].flatMap((depth) => [first + depth * inward, last + depth * inward]);
    mover.moveTile(firstTile, last);
    locked[last] = 1;
    mover.moveTile(lastTile, last + inward, window);
    mover.moveGap((cell) => window.includes(cell), lastTile);

    // Breadth-first over the 120 ways to place the two tiles and the gap.
    const queue = [{ a: last, b: cellOf[lastTile], gap: cellOf[GAP], slides: [] as number[] }];
    const seen = new Set<number>();
    for (const { a, b, gap, slides } of queue) {
      if (a === first && b === last) {
        for (const cell of slides) mover.slide(cell);
        break;
      }
      const key = (a << 20) | (b << 10) | gap;
      if (seen.has(key)) continue;
      seen.add(key);
      for (const cell of window) {
        if (cellDistance(cell, gap, columns) !== 1) continue;
        queue.push({
          a: a === cell ? gap : a,
          b: b === cell ? gap : b,
          gap: cell,
          slides: [...slides, cell],
        });
      }
    }
  }
  locked[first] = locked[last] = 1;
}
