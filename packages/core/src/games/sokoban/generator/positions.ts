import { MAX_FLOOR, OFFSETS, type Room } from './room';

// Here a cell is an index into `room.floor`, and a set of cells is a number with those bits set.

export const WALL = -1;
export const SIDES = OFFSETS.length;

export function lowestCell(cells: number): number {
  return 31 - Math.clz32(cells & -cells);
}

export function listCells(cells: number): number[] {
  const list: number[] = [];
  for (let rest = cells; rest; rest &= rest - 1) list.push(lowestCell(rest));
  return list;
}

/** The distinct positions met in one room. A position is the boxes and the player's region. */
export class Positions {
  count = 0;
  readonly capacity: number;
  readonly boxes: Int32Array;
  readonly regions: Int32Array;
  /** The cell at `cell * SIDES + side`, or `WALL`. */
  readonly next = new Int8Array(MAX_FLOOR * SIDES);
  private readonly adjacent = new Int32Array(MAX_FLOOR);
  /** Open addressing; a slot holds a position's index plus one. */
  private readonly slots: Int32Array;
  private readonly shift: number;

  constructor(capacity: number) {
    this.capacity = capacity;
    this.boxes = new Int32Array(capacity);
    this.regions = new Int32Array(capacity);
    this.shift = Math.clz32(capacity) - 1;
    this.slots = new Int32Array(1 << (32 - this.shift));
  }

  /** Forgets every position and moves to `room`. */
  enter({ floor }: Room): void {
    this.count = 0;
    this.slots.fill(0);
    this.adjacent.fill(0);
    floor.forEach((place, cell) => {
      OFFSETS.forEach((offset, side) => {
        const next = floor.indexOf(place + offset);
        this.next[cell * SIDES + side] = next;
        if (next !== WALL) this.adjacent[cell] |= 1 << next;
      });
    });
  }

  /** The position's index, which is the old `count` if it is new. There must be room for it. */
  add(boxes: number, player: number): number {
    const { slots } = this;
    let slot = Math.imul(boxes ^ (boxes >>> 15), 0x9e3779b1) >>> this.shift;
    for (; slots[slot]; slot = (slot + 1) & (slots.length - 1)) {
      const known = slots[slot] - 1;
      if (this.boxes[known] === boxes && this.regions[known] & (1 << player)) return known;
    }
    let region = 1 << player;
    for (let edge = region; edge;) {
      const gained = this.adjacent[lowestCell(edge)] & ~(region | boxes);
      region |= gained;
      edge = (edge & (edge - 1)) | gained;
    }
    this.boxes[this.count] = boxes;
    this.regions[this.count] = region;
    slots[slot] = this.count + 1;
    return this.count++;
  }
}
