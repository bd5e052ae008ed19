import type { Search } from '../../../search';
import { listCells, lowestCell, Positions, SIDES, WALL } from './positions';
import type { Room } from './room';

/** One box pushed in a straight line, between cells of the room's sheet. */
export interface Line {
  readonly from: number;
  readonly to: number;
}

/** A position that can be won, and what that takes. */
export interface Puzzle {
  readonly room: Room;
  readonly boxes: readonly number[];
  /** Where the player may start. */
  readonly region: readonly number[];
  /** A solution with the fewest lines. */
  readonly lines: readonly Line[];
  /** How often such a solution must turn to another box, the first included. */
  readonly boxChanges: number;
  /** Lines and changes of box in one figure, less a charge for boxes that start on goals. */
  readonly depth: number;
}

const LINE_DEPTH = 2;
const BOX_CHANGE_DEPTH = 3;
const POSITIONS_PER_SLICE = 4096;

/**
 * Plays a room backwards: a breadth-first search from the solved positions, a move being one box
 * pulled in a line. Whatever it meets can be won, and in no fewer lines.
 */
export class Unsolver {
  /** Positions met in all rooms so far: the measure of work. */
  steps = 0;
  private readonly positions: Positions;
  private readonly parents: Int32Array;
  private readonly lines: Uint16Array;
  private readonly boxChanges: Uint16Array;
  /** The boxes that a best solution from each position can start with. */
  private readonly openers: Int32Array;

  constructor(capacity: number) {
    this.positions = new Positions(capacity);
    this.parents = new Int32Array(capacity);
    this.lines = new Uint16Array(capacity);
    this.boxChanges = new Uint16Array(capacity);
    this.openers = new Int32Array(capacity);
  }

  /** The room's deepest position, or the first that is `enough` deep. */
  *findPuzzle(room: Room, enough: number): Search<Puzzle> {
    const { positions } = this;
    const goals = room.goals.reduce((cells, goal) => cells | (1 << room.floor.indexOf(goal)), 0);
    positions.enter(room);
    room.floor.forEach((_, cell) => {
      if (goals & (1 << cell)) return;
      const solved = positions.add(goals, cell);
      this.lines[solved] = this.boxChanges[solved] = this.openers[solved] = 0;
    });

    let best = 0;
    let depth = 0;
    for (let start = 0; start < positions.count && depth < enough;) {
      const end = Math.min(positions.count, start + POSITIONS_PER_SLICE);
      for (; start < end && depth < enough; start++) {
        const found = this.measureDepth(start, goals);
        if (found > depth) [best, depth] = [start, found];
        this.pullEveryBox(start);
      }
      yield;
    }
    this.steps += positions.count;
    return this.describe(room, best, depth);
  }

  private measureDepth(position: number, goals: number): number {
    let depth = LINE_DEPTH * this.lines[position] + BOX_CHANGE_DEPTH * this.boxChanges[position];
    // One box on a goal is a twist; with more, a level looks half done.
    let charge = 1;
    for (let home = this.positions.boxes[position] & goals; home; home &= home - 1) {
      depth -= charge;
      charge += 5;
    }
    return depth;
  }

  private pullEveryBox(position: number): void {
    const { positions } = this;
    const { next } = positions;
    const boxes = positions.boxes[position];
    const region = positions.regions[position];
    for (let rest = boxes; rest; rest &= rest - 1) {
      const box = lowestCell(rest);
      const changes = this.boxChanges[position] + (this.openers[position] & (1 << box) ? 0 : 1);
      for (let side = 0; side < SIDES; side++) {
        let cell = next[box * SIDES + side];
        if (cell === WALL || !(region & (1 << cell))) continue;
        for (;;) {
          const player = next[cell * SIDES + side];
          if (player === WALL || boxes & (1 << player)) break;
          if (positions.count === positions.capacity) return;
          const { count } = positions;
          const child = positions.add(boxes ^ (1 << box) ^ (1 << cell), player);
          this.link(position, child, child === count, changes, cell);
          cell = player;
        }
      }
    }
  }

  private link(parent: number, child: number, isNew: boolean, changes: number, box: number): void {
    const lines = this.lines[parent] + 1;
    if (!isNew && this.lines[child] < lines) return;
    if (isNew || changes < this.boxChanges[child]) {
      this.parents[child] = parent;
      this.lines[child] = lines;
      this.boxChanges[child] = changes;
      this.openers[child] = 1 << box;
    } else if (changes === this.boxChanges[child]) {
      this.openers[child] |= 1 << box;
    }
  }

  private describe(room: Room, start: number, depth: number): Puzzle {
    const { boxes, regions } = this.positions;
    const onSheet = (cells: number): number[] => listCells(cells).map((cell) => room.floor[cell]);
    const lines: Line[] = [];
    for (let position = start; this.lines[position] > 0; position = this.parents[position]) {
      const [before, after] = [boxes[position], boxes[this.parents[position]]];
      lines.push({ from: onSheet(before & ~after)[0], to: onSheet(after & ~before)[0] });
    }
    return {
      room,
      boxes: onSheet(boxes[start]),
      region: onSheet(regions[start]),
      lines,
      boxChanges: this.boxChanges[start],
      depth,
    };
  }
}
