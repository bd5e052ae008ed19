import type { Search } from '../../../search';
import { Areas, firstPlayers } from './areas';
import type { Course } from './course';
import { AREA_RANGE, FeatureSpace } from './feature-space';
import { WALL } from './maze';
import { Position } from './position';
import { NONE, PositionTable } from './position-table';
import type { Strategy } from './strategies';

/** One move of an unpacking. A box that reaches an exit leaves the board; any other is parked. */
export interface Unpacking {
  readonly before?: Unpacking;
  readonly from: number;
  readonly to: number;
  readonly player: number;
  readonly isExit: boolean;
}

const MAX_STEPS = 6_000_000;
/** On a large floor, listing stops after this many steps, at a box that can leave. */
const LISTING_STEPS = 40_000;
const MAX_PARKING_STOPS = 300;
const PARKING_WEIGHT = 1 << 16;

/**
 * Finds a packing order by running the level the other way, with a relaxation: a box vanishes on
 * reaching a square where some box begins, an exit. The order in which the boxes leave, with any
 * parking that it takes, is the reverse of one in which they can arrive.
 */
export class PackingOrder {
  private readonly position: Position;
  private readonly areas: Areas;
  private readonly table: PositionTable;
  private readonly space: FeatureSpace;
  private readonly moves: Unpacking[] = [];
  private readonly exits: readonly number[];
  private readonly isExit: Int32Array;

  /** `course` runs against the one being planned, `planned`. */
  constructor(
    private readonly course: Course,
    private readonly planned: Course,
    private readonly strategy: Strategy,
  ) {
    const { maze } = course;
    this.position = new Position(maze);
    this.areas = new Areas(maze);
    this.table = new PositionTable(maze);
    this.space = new FeatureSpace(maze.budget);
    this.exits = course.targets.filter((cell) => !planned.isTarget[cell]);
    this.isExit = maze.budget.ints(maze.size);
  }

  /** The moves that leave the fewest boxes, after one that only places the player. */
  *find(): Search<Unpacking[]> {
    const { position, space, table, moves } = this;
    const { budget } = this.course.maze;
    for (const player of firstPlayers(this.course)) {
      space.queueAt(0).push(0, 0, NONE, WALL, WALL, player);
    }
    let best: Unpacking | undefined;
    let fewest = Infinity;
    for (let spent = 0, queue; spent < MAX_STEPS && fewest > 0 && (queue = space.nextQueue());) {
      if (budget.isDue()) yield;
      spent -= budget.steps;
      // The sign of the player's cell says whether the box leaves.
      const { node: parent, from, to, player, rank } = queue.pop();
      const before = parent === NONE ? undefined : moves[table.noteOf(parent)];
      const move = { before, from, to, player: Math.abs(player), isExit: player < 0 };
      const node = this.enter(parent, move);
      spent += budget.steps;
      if (node === NONE) continue;
      if (position.boxCount < fewest) [best, fewest] = [move, position.boxCount];
      this.openExits(move);
      this.areas.survey(position);
      let listing = 0;
      for (const box of position.boxes.subarray(0, position.boxCount)) {
        listing -= budget.steps;
        const canLeave = this.expand(node, box, rank - (rank % PARKING_WEIGHT));
        listing += budget.steps;
        if (budget.isDue()) yield;
        if (spent + listing > MAX_STEPS || (canLeave && listing > LISTING_STEPS)) break;
      }
      spent += listing;
    }
    const path: Unpacking[] = [];
    for (let move = best; move; move = move.before) path.unshift(move);
    return path;
  }

  private enter(parent: number, move: Unpacking): number {
    const { position, table } = this;
    if (parent === NONE) position.place(this.planned.targets);
    else {
      table.load(parent, position);
      position.toggle(move.from);
      if (!move.isExit) position.toggle(move.to);
    }
    position.settle(move.player);
    if (table.find(position, position.anchor) !== NONE) return NONE;
    return table.add(position, position.anchor, this.moves.push(move) - 1);
  }

  /** An exit serves one box, since only one can come from it, until all have served. */
  private openExits(last: Unpacking): void {
    const { isExit, exits } = this;
    for (const exit of exits) isExit[exit] = 1;
    const gone = this.planned.targets.length - this.position.boxCount;
    if (this.strategy.reusesExits || gone >= exits.length) return;
    for (let move: Unpacking | undefined = last; move; move = move.before) {
      if (move.isExit) isExit[move.to] = 0;
    }
  }

  /** Queues a box's way out, or failing that its parking places. True for the first. */
  private expand(node: number, box: number, weight: number): boolean {
    const { position, areas, isExit } = this;
    const { hauls, isPulling, isLive, nearest } = this.course;
    const { isTarget } = this.planned;
    if (!position.isMovable(box, isPulling)) return false;
    const packed = position.countOn(isTarget);
    const queue = this.space.queueAt((position.boxCount * 256 + packed) * AREA_RANGE);
    hauls.lift(position, box, isPulling, isLive);
    let firstExit = -1;
    let exitCount = 0;
    for (let stop = hauls.count - 1; stop >= 0; stop--) {
      if (!isExit[hauls.stops[stop] >> 2]) continue;
      firstExit = stop;
      exitCount++;
    }
    if (exitCount > 0) {
      const breadth = this.strategy.packsByDistance ? 0 : exitCount;
      const tie = (isTarget[box] ? nearest[box] : -1) - breadth * 1000;
      queue.push(weight, tie, node, box, hauls.stops[firstExit] >> 2, -hauls.playerAt(firstExit));
      return true;
    }
    const otherAreas = areas.count - areas.countAround(box);
    for (let stop = 1; stop < Math.min(hauls.count, MAX_PARKING_STOPS); stop++) {
      const to = hauls.stops[stop] >> 2;
      const player = hauls.playerAt(stop);
      const stillPacked = packed - isTarget[box] + isTarget[to];
      const score = stillPacked * AREA_RANGE + otherAreas + hauls.sides.piecesAround(to);
      const tie = hauls.lengths[stop] - hauls.sides.roomBeside(to, player) * 64;
      queue.push(weight + PARKING_WEIGHT + score, tie, node, box, to, player);
    }
    return false;
  }
}
