import { GameError } from '../errors';
import { scanJson, type JsonIndex } from './json-scan';

/** More than the largest setup has, a Sokoban grid of 256×256. */
const MAX_VALUES = 100_000;
const MAX_NAMES = 1000;
const ZERO = 0x30;

/** Matches a key that spells one of `names`, which are of letters, with or without escapes. */
function keyPattern(names: readonly string[]): RegExp {
  const spell = (letter: string): string => {
    const hex = letter.charCodeAt(0).toString(16);
    return `(?:${letter}|\\\\u00(?:${hex}|${hex.toUpperCase()}))`;
  };
  return new RegExp(`"(?:${names.map((name) => name.replace(/./g, spell)).join('|')})"`, 'y');
}

function refuseSize(): never {
  throw new GameError('too-large', `A part of the replay holds over ${MAX_VALUES} values`);
}

/** A checked JSON text, whose values are built only when asked for. Token 0 is the whole. */
export class JsonText {
  private readonly index: JsonIndex;

  constructor(private readonly text: string) {
    this.index = scanJson(text);
  }

  isArray(token: number): boolean {
    return this.text[this.index.starts[token]] === '[';
  }

  isObject(token: number): boolean {
    return this.text[this.index.starts[token]] === '{';
  }

  /** The token that follows a value and all that is in it. */
  after(token: number): number {
    return this.index.after[token];
  }

  lengthOf(array: number): number {
    let length = 0;
    for (let item = array + 1; item < this.after(array); item = this.after(item)) length++;
    return length;
  }

  itemsOf(array: number): Int32Array {
    const items = new Int32Array(this.lengthOf(array));
    for (let at = 0, item = array + 1; at < items.length; item = this.after(item))
      items[at++] = item;
    return items;
  }

  /**
   * The tokens of an object's members: those of `names`, or else all, stopping past `MAX_NAMES`.
   * Of two with one name the last counts, as in `JSON.parse`.
   */
  membersOf(object: number, names?: readonly string[]): Map<string, number> {
    const members = new Map<string, number>();
    const wanted = names && keyPattern(names);
    for (let key = object + 1; key < this.after(object); key = this.after(key + 1)) {
      if (wanted) wanted.lastIndex = this.index.starts[key];
      if (wanted?.test(this.text) === false) continue;
      const spelt = this.text.slice(this.index.starts[key] + 1, this.index.ends[key] - 1);
      const name = spelt.includes('\\') ? (this.parse(key) as string) : spelt;
      members.set(name, key + 1);
      if (members.size > MAX_NAMES) break;
    }
    return members;
  }

  /** NaN for anything but a number. */
  number(token: number): number {
    const start = this.index.starts[token];
    // Only a digit is a whole value in one character, and a text can hold millions of those.
    if (this.index.ends[token] === start + 1) return this.text.charCodeAt(start) - ZERO;
    return Number(this.source(token));
  }

  /** The value, whatever it costs. */
  parse(token: number): unknown {
    return JSON.parse(this.source(token));
  }

  /**
   * The value, at a bounded cost. A huge object builds each member as it is read, so padding that
   * nothing reads does no harm. A huge array is refused.
   */
  read(token: number): unknown {
    if (this.after(token) - token <= MAX_VALUES) return this.parse(token);
    if (!this.isObject(token)) refuseSize();
    const members = this.membersOf(token);
    if (members.size <= MAX_NAMES) return lazyRecord(members, (member) => this.read(member));

    const get = (_: object, name: string): unknown => {
      const member = this.membersOf(token, [name]).get(name);
      return member === undefined ? undefined : this.read(member);
    };
    return new Proxy({}, { get, ownKeys: refuseSize });
  }

  private source(token: number): string {
    return this.text.slice(this.index.starts[token], this.index.ends[token]);
  }
}

/** An object that builds each member when it is first read. */
export function lazyRecord(
  members: Map<string, number>,
  build: (token: number, name: string) => unknown,
): Record<string, unknown> {
  const record = {};
  for (const [name, token] of members) {
    let value: unknown;
    const get = (): unknown => (value ??= build(token, name));
    Object.defineProperty(record, name, { get, enumerable: true });
  }
  return record;
}
