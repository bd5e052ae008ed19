import { GAP } from '../tiles';
import { cellDistance, neighbourTable, type Board, type Route } from './board';

/** A board being solved by hand: it moves tiles around the locked cells, and records the route. */
export class Mover {
  readonly route: Route = [];
  readonly tiles: number[];
  readonly cellOf: Int16Array;
  readonly locked: Uint8Array;
  private readonly columns: number;
  private readonly neighbours: Int16Array;
  private readonly queue: Int16Array;
  private readonly stepInto: Int8Array;

  constructor(board: Board) {
    const cells = board.tiles.length;
    this.tiles = [...board.tiles];
    this.cellOf = new Int16Array(cells);
    this.tiles.forEach((tile, cell) => (this.cellOf[tile] = cell));
    this.locked = new Uint8Array(cells);
    this.columns = board.columns;
    this.neighbours = neighbourTable(board);
    this.queue = new Int16Array(cells);
    this.stepInto = new Int8Array(cells).fill(-1);
  }

  /** A step that takes back the last one cancels it. */
  step(step: number): void {
    const { tiles, cellOf, route } = this;
    const gap = cellOf[GAP];
    const cell = this.neighbours[gap * 4 + step];
    cellOf[(tiles[gap] = tiles[cell])] = gap;
    cellOf[(tiles[cell] = GAP)] = cell;
    if (route.at(-1) === (step ^ 1)) route.pop();
    else route.push(step);
  }

  /** Slides the tile at `cell`, which is beside the gap. */
  slide(cell: number): void {
    const gap = this.cellOf[GAP];
    this.step(this.neighbours.indexOf(cell, gap * 4) - gap * 4);
  }

  /** Takes the gap to the nearest goal without disturbing `keptTile`. */
  moveGap(isGoal: (cell: number) => boolean, keptTile: number): void {
    const { queue, stepInto, neighbours, locked } = this;
    const kept = this.cellOf[keptTile];
    const start = (queue[0] = this.cellOf[GAP]);
    let [head, tail] = [0, 1];
    for (; !isGoal(queue[head]); head++) {
      for (let step = 0; step < 4; step++) {
        const cell = neighbours[queue[head] * 4 + step];
        if (cell < 0 || cell === kept || cell === start || locked[cell] || stepInto[cell] >= 0)
          continue;
        stepInto[cell] = step;
        queue[tail++] = cell;
      }
    }
    const steps: Route = [];
    for (
      let cell = queue[head];
      cell !== start;
      cell = neighbours[cell * 4 + (stepInto[cell] ^ 1)]
    ) {
      steps.push(stepInto[cell]);
    }
    while (tail > 0) stepInto[queue[--tail]] = -1;
    for (const step of steps.reverse()) this.step(step);
  }

  /** Brings a tile to `target`, or until it is in one of the cells that are `nearEnough`. */
  moveTile(tile: number, target: number, nearEnough: readonly number[] = [target]): void {
    const { cellOf, columns } = this;
    const isOnTheWay = (cell: number): boolean =>
      cellDistance(cell, cellOf[tile], columns) === 1 &&
      cellDistance(cell, target, columns) < cellDistance(cellOf[tile], target, columns);
    while (!nearEnough.includes(cellOf[tile])) {
      this.moveGap(isOnTheWay, tile);
      this.slide(cellOf[tile]);
    }
  }
}
