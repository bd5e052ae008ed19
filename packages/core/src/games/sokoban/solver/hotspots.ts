import type { Search } from '../../../search';
import type { Course } from './course';
import { Position } from './position';

/** The table takes time in proportion to the square of the floor, so larger levels go without. */
const MAX_CELLS = 600;

/** Hotspots: two cells clash if a box on one shuts a box on the other off from every target. */
export class Hotspots {
  /** For each cell, a bit for each that it clashes with. */
  private clashes?: Int32Array;

  *chart({ maze, isLive, isTarget, targets, isPulling, hauls }: Course): Search<void> {
    const { size, budget } = maze;
    if (size > MAX_CELLS) return;
    const position = new Position(maze);
    const words = position.bits.length;
    const isServed = budget.ints(size);
    const clashes = (this.clashes = budget.ints(size * words));
    for (let blocker = 1; blocker < size; blocker++) {
      if (!isLive[blocker] || isTarget[blocker]) continue;
      position.place([blocker]);
      hauls.cover(position.blocked, targets, !isPulling, isServed.fill(0));
      for (let cell = 1; cell < size; cell++) {
        if (!isLive[cell] || isServed[cell] || cell === blocker) continue;
        clashes[blocker * words + (cell >> 5)] |= 1 << cell;
        clashes[cell * words + (blocker >> 5)] |= 1 << blocker;
      }
      if (budget.isDue()) yield;
    }
  }

  /** How many of the position's boxes, but for the one on `ignored`, clash with a cell. */
  countAt({ bits }: Position, cell: number, ignored: number): number {
    const { clashes } = this;
    if (!clashes) return 0;
    const row = cell * bits.length;
    let count = -((clashes[row + (ignored >> 5)] >>> ignored) & 1);
    for (let word = 0; word < bits.length; word++) {
      for (let rest = clashes[row + word] & bits[word]; rest; rest &= rest - 1) count++;
    }
    return count;
  }

  /** How many pairs of boxes clash. */
  countAll(position: Position): number {
    let count = 0;
    for (const box of position.boxes) count += this.countAt(position, box, box);
    return count / 2;
  }
}
