import { malformed } from './bits';

/**
 * Where the values and keys of a JSON text are. Each has a number, its token, in the order of the
 * text, so a container's contents are the tokens between its own and `after[token]`.
 */
export interface JsonIndex {
  readonly starts: Int32Array;
  readonly ends: Int32Array;
  readonly after: Int32Array;
}

const TAB = 0x09;
const NEWLINE = 0x0a;
const RETURN = 0x0d;
const SPACE = 0x20;
const QUOTE = 0x22;
const COMMA = 0x2c;
const COLON = 0x3a;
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
const CLOSE_OBJECT = 0x7d;
/** In ASCII, each closing bracket comes two after its opening one. */
const TO_CLOSER = 2;
const NO_TOKEN = -1;
/** Runs are matched at once, for speed, and bounded, to spare the matcher's stack. */
const ESCAPES = /(?:\\(?:["\\/bfnrt]|u[\da-fA-F]{4})){1,64}/y;
const WORD = /true|false|null/y;

function refuse(): never {
  malformed('it is neither JSON nor an encoded replay');
}

function skipMatch(text: string, at: number, pattern: RegExp): number {
  pattern.lastIndex = at;
  return pattern.test(text) ? pattern.lastIndex : refuse();
}

function skipSpace(text: string, start: number): number {
  let at = start;
  for (; at < text.length; at++) {
    const code = text.charCodeAt(at);
    if (code !== SPACE && code !== NEWLINE && code !== RETURN && code !== TAB) break;
  }
  return at;
}

function skipMark(text: string, at: number, mark: number): number {
  return text.charCodeAt(at) === mark ? skipSpace(text, at + 1) : refuse();
}

function skipString(text: string, start: number): number {
  if (text.charCodeAt(start) !== QUOTE) refuse();
  for (let at = start + 1; at < text.length;) {
    const code = text.charCodeAt(at);
    if (code === QUOTE) return at + 1;
    if (code < SPACE) break;
    at = code === BACKSLASH ? skipMatch(text, at, ESCAPES) : at + 1;
  }
  return refuse();
}

function skipDigits(text: string, start: number): number {
  let at = start;
  while (text.charCodeAt(at) >= ZERO && text.charCodeAt(at) <= NINE) at++;
  return at > start ? at : refuse();
}

function skipNumber(text: string, start: number): number {
  let at = text.charCodeAt(start) === MINUS ? start + 1 : start;
  at = text.charCodeAt(at) === ZERO ? at + 1 : skipDigits(text, at);
  if (text.charCodeAt(at) === POINT) at = skipDigits(text, at + 1);
  const letter = text.charCodeAt(at);
  if (letter !== LOWER_E && letter !== UPPER_E) return at;
  const sign = text.charCodeAt(at + 1);
  return skipDigits(text, sign === PLUS || sign === MINUS ? at + 2 : at + 1);
}

function skipScalar(text: string, at: number): number {
  const code = text.charCodeAt(at);
  if (code === QUOTE) return skipString(text, at);
  return code <= NINE ? skipNumber(text, at) : skipMatch(text, at, WORD);
}

/**
 * Checks that a text is JSON and finds its values, in one pass that builds none of them.
 * `JSON.parse` can't be bounded: 16 MB of brackets cost it seconds and most of a gigabyte.
 */
export function scanJson(text: string): JsonIndex {
  // A value takes a character, and so does the comma or bracket after it.
  const capacity = (text.length >> 1) + 1;
  const [starts, ends, after] = [0, 0, 0].map(() => new Int32Array(capacity));
  let count = 0;
  // The innermost open container. Until it closes, its `after` holds the one around it.
  let open = NO_TOKEN;
  let closer = NO_TOKEN;
  let at = skipSpace(text, 0);

  for (;;) {
    if (closer === CLOSE_OBJECT) {
      starts[count] = at;
      ends[count++] = at = skipString(text, at);
      at = skipMark(text, skipSpace(text, at), COLON);
    }
    if (count >= capacity) refuse();
    const token = count++;
    const code = text.charCodeAt(at);
    starts[token] = at;
    if (code === OPEN_ARRAY || code === OPEN_OBJECT) {
      after[token] = open;
      open = token;
      closer = code + TO_CLOSER;
      at = skipSpace(text, at + 1);
      if (text.charCodeAt(at) !== closer) continue;
    } else {
      after[token] = count;
      ends[token] = at = skipScalar(text, at);
      at = skipSpace(text, at);
    }

    while (at < text.length && text.charCodeAt(at) === closer) {
      const around = after[open];
      after[open] = count;
      ends[open] = at + 1;
      open = around;
      closer = open === NO_TOKEN ? NO_TOKEN : text.charCodeAt(starts[open]) + TO_CLOSER;
      at = skipSpace(text, at + 1);
    }
    if (open === NO_TOKEN) return at === text.length ? { starts, ends, after } : refuse();
    at = skipMark(text, at, COMMA);
  }
}
