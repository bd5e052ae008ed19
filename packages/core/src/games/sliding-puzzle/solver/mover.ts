import { NO_CELL } from '../../../grid';
import { GAP } from '../tiles';
import { cellDistance, neighbourTable, type Board, type Route } from './board';

const UNREACHED = 2 ** 30;

/** A board being solved by hand: it moves tiles around the locked cells, and records the route. */
export class Mover {
  readonly route: Route = [];
  readonly tiles: number[];
  readonly cellOf: Int16Array;
  readonly locked: Uint8Array;
  private readonly columns: number;
  private readonly neighbours: Int16Array;
  private readonly setbackCost: number;
  private readonly costs: Int32Array;
  private readonly stepInto: Int8Array;

  /** Pushing a tile away from its home costs `setbackCost` times as much as pushing it nearer. */
  constructor(board: Board, setbackCost: number) {
    const cells = board.tiles.length;
    this.tiles = [...board.tiles];
    this.cellOf = new Int16Array(cells);
    this.tiles.forEach((tile, cell) => (this.cellOf[tile] = cell));
    this.locked = new Uint8Array(cells);
    this.columns = board.columns;
    this.neighbours = neighbourTable(board);
    this.setbackCost = setbackCost;
    this.costs = new Int32Array(cells);
    this.stepInto = new Int8Array(cells);
  }

  /** A step that takes back the last one cancels it. */
  private step(step: number): void {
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

  /** Takes the gap to a goal by the cheapest way (Dijkstra) that leaves `keptTile` alone. */
  moveGap(isGoal: (cell: number) => boolean, keptTile: number): void {
    const { costs, stepInto, neighbours, locked, tiles, columns } = this;
    const start = this.cellOf[GAP];
    costs.fill(UNREACHED)[start] = 0;
    const open: number[] = [];
    let at = start;
    for (; !isGoal(at); at = takeCheapest(open, costs)) {
      for (let step = 0; step < 4; step++) {
        const cell = neighbours[at * 4 + step];
        if (cell === NO_CELL || tiles[cell] === keptTile || locked[cell]) continue;
        if (costs[cell] <= costs[at]) continue;
        const home = tiles[cell] - 1;
        const helps = cellDistance(at, home, columns) < cellDistance(cell, home, columns);
        const cost = costs[at] + (helps ? 1 : this.setbackCost);
        if (cost >= costs[cell]) continue;
        if (costs[cell] === UNREACHED) open.push(cell);
        costs[cell] = cost;
        stepInto[cell] = step;
      }
    }
    const steps: Route = [];
    for (; at !== start; at = neighbours[at * 4 + (stepInto[at] ^ 1)]) steps.push(stepInto[at]);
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

function takeCheapest(open: number[], costs: Int32Array): number {
  let best = 0;
  for (let at = 1; at < open.length; at++) if (costs[open[at]] < costs[open[best]]) best = at;
  const cell = open[best];
  open[best] = open[open.length - 1];
  open.pop();
  return cell;
}
