import { IntList } from './int-list';
import type { Maze } from './maze';
import type { Position } from './position';

export const NONE = -1;

const [CHAIN, HASH, PLAYER, NOTE, BITS] = [0, 1, 2, 3, 4];
const FIRST_BUCKETS = 64;

function hashOf(bits: Int32Array, player: number): number {
  let hash = Math.imul(player, 0x85ebca6b);
  for (let word = 0; word < bits.length; word++) {
    hash = Math.imul(hash ^ bits[word], 0x9e3779b1);
    hash ^= hash >>> 15;
  }
  hash = Math.imul(hash, 0xc2b2ae35);
  return hash ^ (hash >>> 16);
}

/**
 * A transposition table, with one number noted for each position. Positions are compared in full,
 * so a hash collision can't spoil a proof. It grows by linear hashing, one bucket at a time.
 */
export class PositionTable {
  private readonly records: IntList;
  private readonly buckets: IntList;
  /** The power of two that the number of buckets last passed. */
  private round = FIRST_BUCKETS;

  constructor({ budget }: Maze) {
    this.records = new IntList(budget);
    this.buckets = new IntList(budget);
    this.clear();
  }

  clear(): void {
    this.records.length = this.buckets.length = 0;
    this.round = FIRST_BUCKETS;
    while (this.buckets.length < FIRST_BUCKETS) this.buckets.push(NONE);
  }

  find({ bits }: Position, player: number): number {
    const { records } = this;
    const hash = hashOf(bits, player);
    let node = this.buckets.get(this.bucketOf(hash));
    for (; node !== NONE; node = records.get(node + CHAIN)) {
      if (records.get(node + HASH) !== hash || records.get(node + PLAYER) !== player) continue;
      let word = 0;
      while (word < bits.length && records.get(node + BITS + word) === bits[word]) word++;
      if (word === bits.length) break;
    }
    return node;
  }

  add({ bits }: Position, player: number, note: number): number {
    const { records } = this;
    const node = records.length;
    records.push(NONE);
    records.push(hashOf(bits, player));
    records.push(player);
    records.push(note);
    for (let word = 0; word < bits.length; word++) records.push(bits[word]);
    this.link(node);
    this.splitBucket();
    return node;
  }

  /** Sets out a node's boxes. */
  load(node: number, position: Position): void {
    for (let word = 0; word < position.bits.length; word++) {
      position.setWord(word, this.records.get(node + BITS + word));
    }
  }

  playerOf(node: number): number {
    return this.records.get(node + PLAYER);
  }

  noteOf(node: number): number {
    return this.records.get(node + NOTE);
  }

  setNote(node: number, note: number): void {
    this.records.set(node + NOTE, note);
  }

  private bucketOf(hash: number): number {
    const bucket = hash & (this.round * 2 - 1);
    return bucket < this.buckets.length ? bucket : bucket - this.round;
  }

  private link(node: number): void {
    const bucket = this.bucketOf(this.records.get(node + HASH));
    this.records.set(node + CHAIN, this.buckets.get(bucket));
    this.buckets.set(bucket, node);
  }

  private splitBucket(): void {
    const { buckets } = this;
    const bucket = buckets.length - this.round;
    let node = buckets.get(bucket);
    buckets.set(bucket, NONE);
    buckets.push(NONE);
    while (node !== NONE) {
      const following = this.records.get(node + CHAIN);
      this.link(node);
      node = following;
    }
    if (buckets.length === this.round * 2) this.round *= 2;
  }
}
