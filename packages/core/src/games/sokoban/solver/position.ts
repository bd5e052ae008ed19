import { WALL, type Maze } from './maze';

const BLOCKED = 0x7fffffff;

/** A working position, changed in place. After moving boxes, `settle` brings the rest up to date. */
export class Position {
  /** 1 for a box or the wall. */
  readonly blocked: Int32Array;
  /** The boxes, one bit a cell. */
  readonly bits: Int32Array;
  readonly boxes: Int32Array;
  boxCount = 0;
  /** The cells that the player can walk to, nearest first. */
  readonly region: Int32Array;
  regionSize = 0;
  /** The region's lowest cell, which stands for the player wherever they are in it. */
  anchor = WALL;
  private readonly marks: Int32Array;
  private mark = 0;

  constructor(readonly maze: Maze) {
    const { budget, size } = maze;
    this.blocked = budget.ints(size);
    this.bits = budget.ints((size + 31) >> 5);
    this.boxes = budget.ints(maze.boxes.length);
    this.region = budget.ints(size);
    this.marks = budget.ints(size);
    this.blocked[WALL] = 1;
    this.marks[WALL] = BLOCKED;
  }

  /** Puts a box on a cell, or takes it off. */
  toggle(cell: number): void {
    this.bits[cell >> 5] ^= 1 << cell;
    this.blocked[cell] ^= 1;
    this.marks[cell] = this.blocked[cell] ? BLOCKED : 0;
  }

  move(from: number, to: number): void {
    this.toggle(from);
    this.toggle(to);
  }

  setWord(word: number, bits: number): void {
    for (let changed = this.bits[word] ^ bits; changed; changed &= changed - 1) {
      this.toggle(word * 32 + 31 - Math.clz32(changed & -changed));
    }
  }

  place(boxes: readonly number[]): void {
    for (let word = 0; word < this.bits.length; word++) this.setWord(word, 0);
    for (const box of boxes) this.toggle(box);
  }

  listBoxes(): void {
    const { bits, boxes } = this;
    let count = 0;
    for (let word = 0; word < bits.length; word++) {
      for (let rest = bits[word]; rest; rest &= rest - 1) {
        boxes[count++] = word * 32 + 31 - Math.clz32(rest & -rest);
      }
    }
    this.boxCount = count;
  }

  /** Lists the boxes and flood-fills the player's region. */
  settle(player: number): void {
    const { marks, region } = this;
    const { next, budget } = this.maze;
    if (this.mark === BLOCKED - 1) {
      this.blocked.forEach((isBlocked, cell) => (marks[cell] = isBlocked * BLOCKED));
      this.mark = 0;
    }
    const mark = ++this.mark;
    let anchor = player;
    let size = 1;
    region[0] = player;
    marks[player] = mark;
    for (let index = 0; index < size; index++) {
      const cell = region[index];
      if (cell < anchor) anchor = cell;
      for (let link = cell * 4; link < cell * 4 + 4; link++) {
        const neighbour = next[link];
        if (marks[neighbour] < mark) {
          marks[neighbour] = mark;
          region[size++] = neighbour;
        }
      }
    }
    this.anchor = anchor;
    this.regionSize = size;
    this.listBoxes();
    budget.steps += size + this.boxCount + this.bits.length + 10;
  }

  /** How many boxes stand on cells flagged 1. */
  countOn(flags: Int32Array): number {
    let count = 0;
    for (let index = 0; index < this.boxCount; index++) count += flags[this.boxes[index]];
    return count;
  }

  /** A direction from `box` in which the player can stand beside it, or -1. */
  sideReached(box: number): number {
    let direction = 3;
    while (direction >= 0 && !this.canReach(this.maze.next[box * 4 + direction])) direction--;
    return direction;
  }

  /** Whether the player can now push, or pull, a box along `link` (its cell * 4 + direction). */
  canShift(link: number, isPulling: boolean): boolean {
    const { next } = this.maze;
    return isPulling
      ? this.canReach(next[link]) && !this.blocked[next[next[link] * 4 + (link & 3)]]
      : this.canReach(next[link ^ 1]) && !this.blocked[next[link]];
  }

  isMovable(box: number, isPulling: boolean): boolean {
    for (let link = box * 4; link < box * 4 + 4; link++) {
      if (this.canShift(link, isPulling)) return true;
    }
    return false;
  }

  canReach(cell: number): boolean {
    return this.marks[cell] === this.mark;
  }
}
