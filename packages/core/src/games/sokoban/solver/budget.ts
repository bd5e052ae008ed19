/** Steps of work in a slice. A step is about one visit to a cell, so a slice is about 2 ms. */
const SLICE_STEPS = 100_000;
const BYTES_PER_MB = 1024 * 1024;
const ARRAY_OVERHEAD_BYTES = 400;

export class OutOfMemory extends Error {}

/** Counts a search's work and memory. Turns go by work, not time, so answers are repeatable. */
export class Budget {
  steps = 0;
  private sliceEnd = SLICE_STEPS;
  private bytesLeft: number;

  constructor(readonly memoryLimitMb: number) {
    this.bytesLeft = memoryLimitMb * BYTES_PER_MB;
  }

  /** True once a slice, when the caller must yield. */
  isDue(): boolean {
    if (this.steps < this.sliceEnd) return false;
    this.sliceEnd = this.steps + SLICE_STEPS;
    return true;
  }

  /** Nothing is ever given back, since nobody knows when the engine will collect it. */
  ints(length: number): Int32Array {
    this.bytesLeft -= length * Int32Array.BYTES_PER_ELEMENT + ARRAY_OVERHEAD_BYTES;
    if (this.bytesLeft < 0) throw new OutOfMemory();
    return new Int32Array(length);
  }
}
