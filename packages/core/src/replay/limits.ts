import { checkInteger } from '../checks';
import { GameError } from '../errors';

/** The most work that a replay may ask for. */
export interface Limits {
  readonly maxTicks: number;
  readonly maxActions: number;
  readonly maxBytes: number;
}

const MEGABYTE = 1_048_576;
/** Whatever `maxBytes` is: `JSON.parse` takes seconds, and most of a gigabyte, on this many brackets. */
const MAX_JSON_LENGTH = 16_777_216;
const FREE_LENGTH_PER_ACTION = 32;

/** For a stranger's replay: a score to verify, or a challenge. */
export const UNTRUSTED_LIMITS: Limits = {
  maxTicks: 200_000,
  maxActions: 100_000,
  maxBytes: MEGABYTE,
};
export const LOAD_LIMITS: Limits = {
  maxTicks: 1_000_000,
  maxActions: 1_000_000,
  maxBytes: MAX_JSON_LENGTH,
};

export function readLimits(given: Partial<Limits>, defaults: Limits): Limits {
  const read = (name: keyof Limits): number =>
    checkInteger(name, given[name] ?? defaults[name], 0, Number.MAX_SAFE_INTEGER);
  return { maxTicks: read('maxTicks'), maxActions: read('maxActions'), maxBytes: read('maxBytes') };
}

export function checkJsonSize(length: number): void {
  if (length > MAX_JSON_LENGTH) {
    throw new GameError(
      'too-large',
      "A replay's JSON is at most 16 MB. Store a longer game with encodeReplay",
    );
  }
}

function checkSizeLimit(length: number, { maxBytes }: Limits): void {
  if (length > maxBytes) throw new GameError('too-large', `The replay is over ${maxBytes} bytes`);
}

/** Counts bytes of UTF-8, in which each half of a surrogate pair takes two. */
export function checkTextSize(text: string, limits: Limits): void {
  let bytes = text.length;
  checkSizeLimit(bytes, limits);
  const firstWide = text.search(/[\u0080-\uffff]/);
  if (firstWide < 0) return;
  for (let index = firstWide; index < text.length; index++) {
    const code = text.charCodeAt(index);
    if (code >= 0x80) bytes += code < 0x800 || (code >= 0xd800 && code < 0xe000) ? 1 : 2;
  }
  checkSizeLimit(bytes, limits);
}

/**
 * Counts an object's text and values, stopping at the limit, so that a cycle ends too. Ordinary
 * actions are free, since `maxActions` bounds them.
 */
export function checkObjectSize(replay: object, actions: number, limits: Limits): void {
  let length = -actions * FREE_LENGTH_PER_ACTION;
  const pending = [replay];
  function add(value: unknown): void {
    checkSizeLimit((length += typeof value === 'string' ? value.length : 1), limits);
    if (typeof value === 'object' && value) pending.push(value);
  }
  for (let item; (item = pending.pop());) {
    if (Array.isArray(item)) {
      checkSizeLimit(length + item.length, limits);
      for (const value of item) add(value);
    } else if (ArrayBuffer.isView(item)) {
      checkSizeLimit((length += item.byteLength), limits);
    } else {
      for (const key in item) {
        add(key);
        add(item[key as keyof object]);
      }
    }
  }
}

export function checkTickLimit(ticks: number, { maxTicks }: Limits): void {
  if (ticks > maxTicks) {
    throw new GameError(
      'too-many-ticks',
      `The replay has ${ticks} ticks; the limit is ${maxTicks}`,
    );
  }
}

export function checkActionLimit(actions: number, { maxActions }: Limits): void {
  if (actions > maxActions) {
    throw new GameError('too-many-actions', `The replay has more than ${maxActions} actions`);
  }
}
