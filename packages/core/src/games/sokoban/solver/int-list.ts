import type { Budget } from './budget';

const PAGE_BITS = 10;
const PAGE_SIZE = 1 << PAGE_BITS;
const PAGE_MASK = PAGE_SIZE - 1;

/** A list of 32-bit integers that grows a page at a time: no copying, no pause and no garbage. */
export class IntList {
  length = 0;
  private readonly pages: Int32Array[] = [];

  constructor(private readonly budget: Budget) {}

  get(index: number): number {
    return this.pages[index >> PAGE_BITS][index & PAGE_MASK];
  }

  set(index: number, value: number): void {
    this.pages[index >> PAGE_BITS][index & PAGE_MASK] = value;
  }

  /** Makes room for `count` more, which may hold stale values, and returns the first's index. */
  extend(count: number): number {
    this.length += count;
    while (this.pages.length * PAGE_SIZE < this.length) {
      this.pages.push(this.budget.ints(PAGE_SIZE));
    }
    return this.length - count;
  }

  push(value: number): void {
    this.set(this.extend(1), value);
  }
}
