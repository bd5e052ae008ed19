import { GameError } from '../errors';
import {
  CLOSE_ARRAY,
  CLOSE_OBJECT,
  COLON,
  COMMA,
  JsonScanner,
  refuse,
  skipMark,
  skipSpace,
  skipString,
} from './json-scan';

/** More than the largest setup has, a Sokoban grid of 256×256. */
const MAX_VALUES = 100_000;
/** An ordinary action is shorter, and needs no counting. */
const FEW_CHARACTERS = 48;
const MAX_NAMES = 100;
const ZERO = 0x30;

/** Where each member's value begins, by name. */
export type Members = ReadonlyMap<string, number>;

/** Matches a key that spells one of `names`, which are of letters, with or without escapes. */
function keyPattern(names: readonly string[]): RegExp {
  const spell = (letter: string): string => {
    const hex = letter.charCodeAt(0).toString(16);
    return `(?:${letter}|\\\\u00(?:${hex}|${hex.toUpperCase()}))`;
  };
  return new RegExp(`"(?:${names.map((name) => name.replace(/./g, spell)).join('|')})"`, 'y');
}

function refuseSize(): never {
  throw new GameError('too-large', 'A part of the replay holds too many values');
}

/**
 * The checked text of a JSON object, whose values are built only when asked for. A value is known
 * by the place where it begins.
 */
export class JsonText {
  /** Those of the outermost object's members that were asked for. */
  readonly members: Members;
  private readonly scanner: JsonScanner;
  private readonly patterns = new Map<string, RegExp>();

  /** Throws `GameError` if the text is anything else. */
  constructor(
    private readonly text: string,
    names: readonly string[],
  ) {
    this.scanner = new JsonScanner(text);
    const start = skipSpace(text, 0);
    if (!this.isObject(start)) refuse();
    const members = new Map<string, number>();
    const end = this.findMembers(start, members, names);
    if (skipSpace(text, end) < text.length) refuse();
    this.members = members;
  }

  isArray(value: number): boolean {
    return this.text[value] === '[';
  }

  isObject(value: number): boolean {
    return this.text[value] === '{';
  }

  endOf(value: number): number {
    return this.scanner.endOf(value);
  }

  /** The most items that there is room for in an array. */
  capacityOf(array: number): number {
    return (this.endOf(array) - array) >> 1;
  }

  /** Calls `visit` with each item, and returns where the array ends, as `visit` must for its item. */
  visitItems(array: number, visit: (item: number, index: number) => number): number {
    const { text } = this;
    let at = skipSpace(text, array + 1);
    for (let index = 0; text.charCodeAt(at) !== CLOSE_ARRAY; index++) {
      at = skipSpace(text, visit(index > 0 ? skipSpace(text, at + 1) : at, index));
    }
    return at + 1;
  }

  itemsOf(array: number): Int32Array {
    const items = new Int32Array(this.capacityOf(array));
    let length = 0;
    this.visitItems(array, (item) => this.endOf((items[length++] = item)));
    return items.subarray(0, length);
  }

  /** An object's members: those of `names`, or else all, stopping past `MAX_NAMES`. */
  membersOf(object: number, names?: readonly string[]): Members {
    const members = new Map<string, number>();
    this.findMembers(object, members, names);
    return members;
  }

  /** NaN for anything but a number. */
  number(value: number, end: number): number {
    // Only a digit is a whole value in one character, and a text can hold millions of those.
    if (end === value + 1) return this.text.charCodeAt(value) - ZERO;
    return Number(this.text.slice(value, end));
  }

  /** The value, whatever it costs. */
  parse(value: number): unknown {
    return JSON.parse(this.text.slice(value, this.endOf(value)));
  }

  /**
   * The value, at a bounded cost. An object of over `maxEagerValues` builds each member as it is
   * read, so padding that nothing reads does no harm. A huge array is refused.
   */
  read(value: number, maxEagerValues = MAX_VALUES): unknown {
    const isContainer = this.isObject(value) || this.isArray(value);
    if (!isContainer || this.endOf(value) - value <= FEW_CHARACTERS) return this.parse(value);
    const values = this.scanner.countValues(value);
    if (values > maxEagerValues && this.isObject(value)) return this.readLazily(value);
    return values > MAX_VALUES ? refuseSize() : this.parse(value);
  }

  private readLazily(object: number): object {
    const members = this.membersOf(object);
    const isListed = members.size <= MAX_NAMES;
    const built = new Map<string, unknown>();
    const memberOf = (name: string | symbol): unknown => {
      if (typeof name === 'symbol') return undefined;
      if (!built.has(name)) {
        const member = (isListed ? members : this.membersOf(object, [name])).get(name);
        built.set(name, member === undefined ? undefined : this.read(member));
      }
      return built.get(name);
    };
    return new Proxy(
      {},
      {
        get: (plain, name) => (name in plain ? Reflect.get(plain, name) : memberOf(name)),
        has: (plain, name) => name in plain || memberOf(name) !== undefined,
        ownKeys: () => (isListed ? [...members.keys()] : refuseSize()),
        getOwnPropertyDescriptor: (_, name) =>
          members.has(name as string)
            ? { get: () => memberOf(name), enumerable: true, configurable: true }
            : undefined,
      },
    );
  }

  private patternOf(names: readonly string[]): RegExp {
    const pattern = this.patterns.get(String(names)) ?? keyPattern(names);
    this.patterns.set(String(names), pattern);
    return pattern;
  }

  /** Returns where it stopped. Of two members with one name the last counts, as in `JSON.parse`. */
  private findMembers(
    object: number,
    found: Map<string, number>,
    names?: readonly string[],
  ): number {
    const { text, scanner } = this;
    const wanted = names && this.patternOf(names);
    let key = skipSpace(text, object + 1);
    if (text.charCodeAt(key) === CLOSE_OBJECT) return key + 1;
    for (;;) {
      const keyEnd = skipString(text, key);
      const value = skipMark(text, skipSpace(text, keyEnd), COLON);
      if (wanted) wanted.lastIndex = key;
      if (!wanted || wanted.test(text)) {
        const spelt = text.slice(key + 1, keyEnd - 1);
        found.set(spelt.includes('\\') ? (this.parse(key) as string) : spelt, value);
      }
      const next = skipSpace(text, scanner.endOf(value));
      if (text.charCodeAt(next) === CLOSE_OBJECT || found.size > MAX_NAMES) return next + 1;
      key = skipMark(text, next, COMMA);
    }
  }
}

/** An object that builds each member when it is first read. */
export function lazyRecord(
  members: Members,
  build: (value: number, name: string) => unknown,
): Record<string, unknown> {
  const record = {};
  for (const [name, start] of members) {
    let value: unknown;
    const get = (): unknown => (value ??= build(start, name));
    Object.defineProperty(record, name, { get, enumerable: true });
  }
  return record;
}
