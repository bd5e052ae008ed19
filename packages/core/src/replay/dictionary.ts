import { isRecord } from '../checks';
import { malformed } from './bits';

/** Refuses the values that `JSON.stringify` would drop or turn into others. */
function keepJson(this: unknown, _key: string, value: unknown): unknown {
  const isKept =
    /^.object (String|Boolean|Null|Array|Object).$/.test(Object.prototype.toString.call(value)) ||
    Number.isFinite(value) ||
    (value === undefined && !Array.isArray(this));
  if (!isKept) throw new TypeError(`${String(value)} is not JSON`);
  return value;
}

export function toAsciiJson(value: unknown): string {
  try {
    return JSON.stringify(value, keepJson).replace(
      /[\u0080-\uffff]/g,
      (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
    );
  } catch {
    return malformed('it holds a value that is not plain JSON');
  }
}

/** The place of `key` in order of first appearance. */
export function placeIn<Key>(places: Map<Key, number>, key: Key): number {
  return places.get(key) ?? places.set(key, places.size).size - 1;
}

/** A trie over the keys and values of flat actions. */
interface Branch {
  readonly onward: Map<unknown, Branch>;
  word?: number;
}

function descend({ onward }: Branch, step: unknown): Branch {
  let branch = onward.get(step);
  if (!branch) onward.set(step, (branch = { onward: new Map() }));
  return branch;
}

/** The distinct actions of a log, numbered in order of first use. */
export class Dictionary {
  private readonly words = new Map<string, number>();
  private readonly root: Branch = { onward: new Map() };

  /** A flat action that was seen before is not written out again, which is most of the cost. */
  wordFor(action: unknown): number {
    const branch = this.branchFor(action);
    const word = branch?.word ?? placeIn(this.words, toAsciiJson(action));
    if (branch) branch.word = word;
    return word;
  }

  actions(): unknown[] {
    return [...this.words.keys()].map((text): unknown => JSON.parse(text));
  }

  private branchFor(action: unknown): Branch | undefined {
    if (!isRecord(action) || Object.getPrototypeOf(action) !== Object.prototype) return undefined;
    let branch = this.root;
    for (const key in action) {
      const value = action[key];
      if (typeof value === 'object' || typeof value === 'function') return undefined;
      branch = descend(descend(branch, key), value);
    }
    return branch;
  }
}
