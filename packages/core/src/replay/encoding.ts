import { isRecord } from '../checks';
import { GameError } from '../errors';
import { BitReader, BitWriter, malformed } from './bits';
import type { Replay } from './format';
import { checkActionLimit, checkTickLimit, type Limits } from './limits';

// The layout is described in docs/replays.md. Stored strings depend on it for good.
const PREFIX = 'G1.';
const ASCII_BITS = 7;

// What precedes an action. One tick later is the densest play, so it has the shortest code.
const NEXT_TICK = 1;
const SAME_TICK = 2;
const SAME_ENTRY = 3;
const LONGER_WAIT_OFFSET = 2;

function waitCode(ticks: number): number {
  if (!(ticks >= 0)) throw new GameError('ticks-out-of-order', "The log's ticks go backward");
  if (ticks === 0) return SAME_TICK;
  return ticks === 1 ? NEXT_TICK : ticks + LONGER_WAIT_OFFSET;
}

function indexWidth(choices: number): number {
  return 32 - Math.clz32(Math.max(0, choices - 1));
}

function toAsciiJson(value: unknown): string {
  return JSON.stringify(value).replace(
    /[\u0080-\uffff]/g,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}

export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return malformed('it is neither JSON nor an encoded replay');
  }
}

/** A replay as a short URL-safe string, which `verifyReplay` and `loadRun` accept. */
export function encodeReplay({ log, ...fields }: Replay): string {
  const dictionary = new Map<string, number>();
  const indices: number[] = [];
  const waits: number[] = [];
  let lastTicks = 0;
  for (const [ticks, ...actions] of log) {
    for (const [position, action] of actions.entries()) {
      const spelling = JSON.stringify(action);
      if (!dictionary.has(spelling)) dictionary.set(spelling, dictionary.size);
      indices.push(dictionary.get(spelling) as number);
      waits.push(position > 0 ? SAME_ENTRY : waitCode(ticks - lastTicks));
      lastTicks = ticks;
    }
  }

  const actions = [...dictionary.keys()].map(parseJson);
  const header = toAsciiJson({ ...fields, actions, count: indices.length });
  const bits = new BitWriter();
  bits.writeCount(header.length);
  for (const character of header) bits.write(character.charCodeAt(0), ASCII_BITS);
  for (const [position, index] of indices.entries()) {
    bits.writeCount(waits[position]);
    bits.write(index, indexWidth(actions.length));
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
  const { actions, count, ...fields } = header;
  if (!Array.isArray(actions) || typeof count !== 'number') malformed('its header is incomplete');
  checkActionLimit(count, limits);
  if (typeof fields.ticks === 'number') checkTickLimit(fields.ticks, limits);

  const log: unknown[][] = [];
  let ticks = 0;
  for (let left = count; left > 0; left--) {
    const code = bits.readCount();
    const action: unknown = actions[bits.read(indexWidth(actions.length))];
    if (code !== SAME_ENTRY) {
      if (code !== SAME_TICK) ticks += code === NEXT_TICK ? 1 : code - LONGER_WAIT_OFFSET;
      log.push([ticks, action]);
    } else {
      (log.at(-1) ?? malformed('its log has no first entry')).push(action);
    }
  }
  bits.finish();
  return { ...fields, log };
}
