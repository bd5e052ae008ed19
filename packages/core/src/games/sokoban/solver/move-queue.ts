import type { Budget } from './budget';
import { IntList } from './int-list';

/** A move that waits its turn: in position `node`, a box goes `from` a cell `to` another. */
export interface Move {
  node: number;
  from: number;
  to: number;
  /** Where the player ends. */
  player: number;
  /** What the search has paid to get here, this move included. */
  cost: number;
}

const FIELDS = 4;

/**
 * A bucket queue: lowest key first, and the newest first among equals. A position is only built
 * when its move comes out, so the many that never do cost 16 bytes each.
 */
export class MoveQueue {
  private readonly entries: IntList;
  /** The newest entry for each key; an entry links to the one before. */
  private readonly newest = new Map<number, number>();
  /** The keys in use, highest first. */
  private readonly keys: number[] = [];
  private readonly popped: Move = { node: 0, from: 0, to: 0, player: 0, cost: 0 };
  private spare = -1;

  constructor(private readonly budget: Budget) {
    this.entries = new IntList(budget);
  }

  get isEmpty(): boolean {
    return this.keys.length === 0;
  }

  get lowestKey(): number {
    return this.keys[this.keys.length - 1];
  }

  push(key: number, node: number, from: number, to: number, player: number, cost: number): void {
    const { entries } = this;
    let entry = this.spare;
    if (entry < 0) {
      entry = entries.length;
      for (let field = 0; field <= FIELDS; field++) entries.push(0);
    } else this.spare = entries.get(entry);
    const previous = this.newest.get(key) ?? -1;
    if (previous < 0) this.addKey(key);
    this.newest.set(key, entry);
    entries.set(entry, previous);
    entries.set(entry + 1, node);
    entries.set(entry + 2, (from << 16) | to);
    entries.set(entry + 3, player);
    entries.set(entry + 4, cost);
    this.budget.steps += 10;
  }

  /** The result is overwritten by the next call. */
  pop(): Move {
    const { entries, popped, lowestKey } = this;
    const entry = this.newest.get(lowestKey)!;
    const previous = entries.get(entry);
    if (previous >= 0) this.newest.set(lowestKey, previous);
    else this.newest.delete(this.keys.pop()!);
    entries.set(entry, this.spare);
    this.spare = entry;
    popped.node = entries.get(entry + 1);
    popped.from = entries.get(entry + 2) >>> 16;
    popped.to = entries.get(entry + 2) & 0xffff;
    popped.player = entries.get(entry + 3);
    popped.cost = entries.get(entry + 4);
    return popped;
  }

  private addKey(key: number): void {
    const { keys } = this;
    let index = keys.length;
    for (; index > 0 && keys[index - 1] < key; index--) keys[index] = keys[index - 1];
    keys[index] = key;
  }
}
