import type { Budget } from './budget';
import { IntList } from './int-list';

/** A move that waits its turn: in position `node`, a box goes `from` a cell `to` another. */
export interface Move {
  node: number;
  from: number;
  to: number;
  /** Where the player ends. */
  player: number;
}

const [RANK, TIE, ENTRY, SLOT_SIZE] = [0, 1, 2, 3];

/**
 * A binary heap of moves: lowest rank first, then lowest tie. A position is only built when its
 * move comes out, so the many that never do cost a few bytes each.
 */
export class MoveQueue {
  private readonly heap: IntList;
  private readonly entries: IntList;
  /** The first of a chain of entries that are free for reuse. */
  private spare = -1;
  private readonly popped = { node: 0, from: 0, to: 0, player: 0, rank: 0, tie: 0 };

  constructor(private readonly budget: Budget) {
    this.heap = new IntList(budget);
    this.entries = new IntList(budget);
  }

  get isEmpty(): boolean {
    return this.heap.length === 0;
  }

  push(rank: number, tie: number, node: number, from: number, to: number, player: number): void {
    const { heap, entries } = this;
    let entry = this.spare;
    if (entry < 0) entry = entries.extend(3);
    else this.spare = entries.get(entry);
    entries.set(entry, node);
    entries.set(entry + 1, (from << 16) | to);
    entries.set(entry + 2, player);
    this.raise(heap.extend(SLOT_SIZE), rank, tie, entry);
    this.budget.steps += 6;
  }

  /** The result is overwritten by the next call. */
  pop(): Readonly<Move & { rank: number; tie: number }> {
    const { heap, entries, popped } = this;
    const entry = heap.get(ENTRY);
    popped.rank = heap.get(RANK);
    popped.tie = heap.get(TIE);
    popped.node = entries.get(entry);
    popped.from = entries.get(entry + 1) >>> 16;
    popped.to = entries.get(entry + 1) & 0xffff;
    popped.player = entries.get(entry + 2);
    entries.set(entry, this.spare);
    this.spare = entry;

    const last = (heap.length -= SLOT_SIZE);
    let hole = 0;
    for (let child = SLOT_SIZE; child < last; child = hole * 2 + SLOT_SIZE) {
      const sibling = child + SLOT_SIZE;
      if (sibling < last && !this.precedes(child, heap.get(sibling), heap.get(sibling + TIE))) {
        child = sibling;
      }
      this.copy(child, hole);
      hole = child;
    }
    this.raise(hole, heap.get(last + RANK), heap.get(last + TIE), heap.get(last + ENTRY));
    this.budget.steps += 30;
    return popped;
  }

  private precedes(slot: number, rank: number, tie: number): boolean {
    const own = this.heap.get(slot + RANK);
    return own < rank || (own === rank && this.heap.get(slot + TIE) < tie);
  }

  private copy(from: number, to: number): void {
    for (let field = 0; field < SLOT_SIZE; field++) {
      this.heap.set(to + field, this.heap.get(from + field));
    }
  }

  private raise(hole: number, rank: number, tie: number, entry: number): void {
    while (hole > 0) {
      const parent = ((hole / SLOT_SIZE - 1) >> 1) * SLOT_SIZE;
      if (this.precedes(parent, rank, tie)) break;
      this.copy(parent, hole);
      hole = parent;
    }
    this.heap.set(hole + RANK, rank);
    this.heap.set(hole + TIE, tie);
    this.heap.set(hole + ENTRY, entry);
  }
}
