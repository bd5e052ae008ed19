import { malformed } from './bits';

const TAB = 0x09;
const NEWLINE = 0x0a;
const RETURN = 0x0d;
const SPACE = 0x20;
const QUOTE = 0x22;
export const COMMA = 0x2c;
export const COLON = 0x3a;
const BACKSLASH = 0x5c;
const PLUS = 0x2b;
const MINUS = 0x2d;
const POINT = 0x2e;
const ZERO = 0x30;
const NINE = 0x39;
const UPPER_E = 0x45;
const LOWER_E = 0x65;
const OPEN_ARRAY = 0x5b;
const OPEN_OBJECT = 0x7b;
export const CLOSE_ARRAY = 0x5d;
export const CLOSE_OBJECT = 0x7d;
/** In ASCII, each closing bracket comes two after its opening one. */
const TO_CLOSER = 2;
const NO_CLOSER = -1;
// What was read last, if it was no comma or colon.
const OPENER = 0;
const KEY = 1;
const VALUE = 2;
/** The most that a byte holds. A log's entries and actions are this short. */
const SHORT_CHARACTERS = 255;
/** A container between the two is scanned again, which is quicker than noting so many. */
const LONG_CHARACTERS = 1024;
/** A replay is read no deeper: the log, an entry, an action and a member of that. */
const NOTED_DEPTH = 4;
const UNICODE_ESCAPE = /\\u[\da-fA-F]{4}/y;
const IS_SHORT_ESCAPE = /* @__PURE__ */ Uint8Array.from({ length: 128 }, (_, code) =>
  Number('"\\/bfnrt'.includes(String.fromCharCode(code))),
);
const WORD = /true|false|null/y;

export function refuse(): never {
  malformed('it is neither JSON nor an encoded replay');
}

function skipMatch(text: string, at: number, pattern: RegExp): number {
  pattern.lastIndex = at;
  return pattern.test(text) ? pattern.lastIndex : refuse();
}

function isSpace(code: number): boolean {
  return code <= SPACE && (code === SPACE || code === NEWLINE || code === RETURN || code === TAB);
}

export function skipSpace(text: string, start: number): number {
  let at = start;
  while (at < text.length && isSpace(text.charCodeAt(at))) at++;
  return at;
}

export function skipMark(text: string, at: number, mark: number): number {
  return text.charCodeAt(at) === mark ? skipSpace(text, at + 1) : refuse();
}

export function skipString(text: string, start: number): number {
  if (text.charCodeAt(start) !== QUOTE) refuse();
  for (let at = start + 1; at < text.length;) {
    const code = text.charCodeAt(at);
    if (code === QUOTE) return at + 1;
    if (code < SPACE) break;
    if (code !== BACKSLASH) at++;
    else if (IS_SHORT_ESCAPE[text.charCodeAt(at + 1)]) at += 2;
    else at = skipMatch(text, at, UNICODE_ESCAPE);
  }
  return refuse();
}

function isDigit(code: number): boolean {
  return code >= ZERO && code <= NINE;
}

function skipDigits(text: string, start: number): number {
  let at = start;
  while (isDigit(text.charCodeAt(at))) at++;
  return at > start ? at : refuse();
}

function skipNumber(text: string, start: number, first: number): number {
  let at = first === MINUS ? start + 1 : start;
  const lead = first === MINUS ? text.charCodeAt(at) : first;
  at = lead === ZERO ? at + 1 : skipDigits(text, at);
  let next = text.charCodeAt(at);
  if (next === POINT) next = text.charCodeAt((at = skipDigits(text, at + 1)));
  if (next !== LOWER_E && next !== UPPER_E) return at;
  const sign = text.charCodeAt(at + 1);
  return skipDigits(text, sign === PLUS || sign === MINUS ? at + 2 : at + 1);
}

/** `first` is the character at `at`. */
function skipScalar(text: string, at: number, first: number): number {
  if (first === QUOTE) return skipString(text, at);
  return first <= NINE ? skipNumber(text, at, first) : skipMatch(text, at, WORD);
}

interface Extent {
  readonly end: number;
  readonly values: number;
}

/**
 * Checks JSON values and finds their ends, building none of them. `JSON.parse` can't be bounded:
 * 16 MB of brackets cost it seconds and most of a gigabyte.
 */
export class JsonScanner {
  /** The long containers near the top, by their starts, so that each is scanned once. */
  private readonly extents = new Map<number, Extent>();
  /** The lengths of the short ones. */
  private readonly shortLengths: Uint8Array;
  // Of each container that is open: its closing bracket, its start, and the values before it.
  private readonly closers: Uint8Array;
  private readonly starts = new Int32Array(NOTED_DEPTH);
  private readonly valuesBefore = new Int32Array(NOTED_DEPTH);
  /** The count of values in the container that was last skipped. */
  private values = 0;

  constructor(private readonly text: string) {
    this.shortLengths = new Uint8Array(text.length);
    this.closers = new Uint8Array(text.length);
  }

  /** Where the value that begins at `start` ends. Throws `GameError` if it is not JSON. */
  endOf(start: number): number {
    const code = this.text.charCodeAt(start);
    if (code !== OPEN_ARRAY && code !== OPEN_OBJECT) return skipScalar(this.text, start, code);
    const length = this.shortLengths[start];
    return length > 0
      ? start + length
      : (this.extents.get(start)?.end ?? this.skipContainer(start));
  }

  /** How many values and keys there are in the container that begins at `start`, itself included. */
  countValues(start: number): number {
    const extent = this.extents.get(start);
    if (extent) return extent.values;
    this.skipContainer(start);
    return this.values;
  }

  private note(start: number, end: number, values: number): void {
    if (end - start <= SHORT_CHARACTERS) this.shortLengths[start] = end - start;
    else if (end - start > LONG_CHARACTERS) this.extents.set(start, { end, values });
  }

  /** A state machine, so that each bracket and comma is read once. */
  private skipContainer(start: number): number {
    const { text, closers, starts, valuesBefore } = this;
    let at = start;
    let depth = 0;
    let values = 0;
    let closer = NO_CLOSER;
    let last = COLON;

    for (;;) {
      const code = text.charCodeAt(at);
      if (isSpace(code)) {
        at++;
      } else if (code === closer && (last === OPENER || last === VALUE)) {
        at++;
        depth--;
        if (depth < NOTED_DEPTH) this.note(starts[depth], at, values - valuesBefore[depth]);
        if (depth === 0) break;
        closer = closers[depth - 1];
        last = VALUE;
      } else if (last === VALUE || last === KEY) {
        last = last === KEY ? COLON : COMMA;
        if (code !== last) refuse();
        at++;
      } else if (closer === CLOSE_OBJECT && last !== COLON) {
        at = skipString(text, at);
        values++;
        last = KEY;
      } else if (code === OPEN_ARRAY || code === OPEN_OBJECT) {
        if (depth < NOTED_DEPTH) {
          starts[depth] = at;
          valuesBefore[depth] = values;
        }
        closers[depth++] = closer = code + TO_CLOSER;
        at++;
        values++;
        last = OPENER;
      } else {
        at = skipScalar(text, at, code);
        values++;
        last = VALUE;
      }
    }
    this.values = values;
    return at;
  }
}
