import { isCount, isRecord } from '../checks';
import { GameError } from '../errors';
import { BitReader, BitWriter, MAX_COUNT, malformed } from './bits';
import type { Replay } from './format';
import { checkActionLimit, checkTickLimit, type Limits } from './limits';
import { checkEntry } from './log';

// The layout is described in docs/replays.md. Stored strings depend on it for good.
const PREFIX = 'G1.';
const ASCII_BITS = 7;
const WAIT_BITS = 2;
const LONG_WAIT = 3;
/** In place of a wait: the action belongs to the entry before. */
const SAME_ENTRY = -1;

function writeWait(bits: BitWriter, wait: number): void {
  const isShort = wait >= 0 && wait < LONG_WAIT;
  bits.write(isShort ? wait : LONG_WAIT, WAIT_BITS);
  if (!isShort) bits.writeCount(wait === SAME_ENTRY ? 1 : wait - 1);
}

function readWait(bits: BitReader): number {
  const wait = bits.read(WAIT_BITS);
  if (wait < LONG_WAIT) return wait;
  const count = bits.readCount();
  return count === 1 ? SAME_ENTRY : count + 1;
}

function indexWidth(choices: number): number {
  return 32 - Math.clz32(Math.max(0, choices - 1));
}

/** Refuses the values that `JSON.stringify` would drop or turn into others. */
function keepJson(this: unknown, _key: string, value: unknown): unknown {
  const isKept =
    /^.object (String|Boolean|Null|Array|Object).$/.test(Object.prototype.toString.call(value)) ||
    Number.isFinite(value) ||
    (value === undefined && !Array.isArray(this));
  if (!isKept) throw new TypeError(`${String(value)} is not JSON`);
  return value;
}

function toAsciiJson(value: unknown): string {
  try {
    return JSON.stringify(value, keepJson).replace(
      /[\u0080-\uffff]/g,
      (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
    );
  } catch {
    return malformed('it holds a value that is not plain JSON');
  }
}

export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return malformed('it is neither JSON nor an encoded replay');
  }
}

/** The place of `key` in order of first appearance. */
function placeIn<Key>(places: Map<Key, number>, key: Key): number {
  if (!places.has(key)) places.set(key, places.size);
  return places.get(key) as number;
}

/**
 * A replay as a short URL-safe string, which `verifyReplay` and `loadRun` accept.
 * Throws `GameError` for one that it can't represent. It does not check the play.
 */
export function encodeReplay(replay: Replay): string {
  if (!isRecord(replay) || !Array.isArray(replay.log)) malformed('it has no log');
  const { format, game, rulesVersion, setup, log, ticks, meta } = replay;

  // An action is written as a choice among those that ever follow the one before: in Snake, 1 bit.
  const dictionary = new Map<string, number>();
  const followers: Map<number, number>[] = [];
  const steps: { wait: number; index: number; choices: Map<number, number> }[] = [];
  let choices = new Map<number, number>();
  let lastTicks = 0;
  for (const [entryIndex, entry] of log.entries()) {
    checkEntry(entry, entryIndex, lastTicks, Infinity);
    const [entryTicks, ...actions] = entry;
    let wait = entryTicks - lastTicks;
    if (wait > MAX_COUNT) {
      throw new GameError('too-many-ticks', `log[${entryIndex}] waits over ${MAX_COUNT} ticks`);
    }
    for (const action of actions) {
      const word = placeIn(dictionary, toAsciiJson(action));
      steps.push({ wait, index: placeIn(choices, word), choices });
      choices = followers[word] ??= new Map();
      wait = SAME_ENTRY;
    }
    lastTicks = entryTicks;
  }

  const header = toAsciiJson({
    format,
    game,
    rulesVersion,
    setup,
    ticks,
    meta,
    actions: [...dictionary.keys()].map(parseJson),
    next: followers.map((words) => [...words.keys()]),
    count: steps.length,
  });
  const bits = new BitWriter();
  bits.writeCount(header.length);
  for (const character of header) bits.write(character.charCodeAt(0), ASCII_BITS);
  for (const step of steps) {
    writeWait(bits, step.wait);
    bits.write(step.index, indexWidth(step.choices.size));
  }
  return PREFIX + bits.finish();
}

export function isEncoded(text: string): boolean {
  return /^G\d+\./.test(text);
}

/** Unpacks an encoded replay, refusing one that would expand past the limits. */
export function decodeReplay(text: string, limits: Limits): unknown {
  if (!text.startsWith(PREFIX)) {
    throw new GameError('unknown-format', 'The replay was encoded by a newer version');
  }
  const bits = new BitReader(text.slice(PREFIX.length));
  const characters: string[] = [];
  for (let left = bits.readCount(); left > 0; left--) {
    characters.push(String.fromCharCode(bits.read(ASCII_BITS)));
  }
  const header = parseJson(characters.join(''));
  if (!isRecord(header)) malformed('its header is not an object');
  const { actions, next, count, ...fields } = header;
  if (!Array.isArray(actions) || !Array.isArray(next) || !isCount(count)) {
    malformed('its header is incomplete');
  }
  checkActionLimit(count, limits);
  if (isCount(fields.ticks)) checkTickLimit(fields.ticks, limits);

  const log: unknown[][] = [];
  let choices: unknown = [0];
  let ticks = 0;
  for (let left = count; left > 0; left--) {
    const wait = readWait(bits);
    const word: unknown = Array.isArray(choices) && choices[bits.read(indexWidth(choices.length))];
    if (!isCount(word)) malformed('its log names an unknown action');
    if (wait !== SAME_ENTRY) log.push([(ticks += wait), actions[word]]);
    else (log.at(-1) ?? malformed('its log has no first entry')).push(actions[word]);
    choices = next[word];
  }
  bits.finish();
  return { ...fields, log };
}
