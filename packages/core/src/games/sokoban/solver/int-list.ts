import type { Budget } from './budget';

const PAGE_BITS = 12;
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

  push(value: number): void {
    if (this.length >> PAGE_BITS === this.pages.length) {
      this.pages.push(this.budget.ints(PAGE_SIZE));
    }
    this.set(this.length++, value);
  }
}
