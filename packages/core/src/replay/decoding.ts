import { isCount } from '../checks';
import { GameError } from '../errors';
import { BitReader, malformed } from './bits';
import { JsonText } from './json-text';
import { ASCII_BITS, PREFIX, SAME_ENTRY, indexWidth, readWait } from './layout';
import { checkActionLimit, checkTickLimit, type Limits } from './limits';
import { checkEntry, emptyLog, type Log } from './log';
import { FIELDS, textSource, type Source } from './source';

/** Few enough to pass as one call's arguments. */
const CHUNK_CHARACTERS = 4096;

export function isEncoded(text: string): boolean {
  return /^G\d+\./.test(text);
}

function readHeader(bits: BitReader): JsonText {
  const chunks: string[] = [];
  const codes: number[] = [];
  for (let left = bits.readCount(); left > 0; left -= codes.length) {
    codes.length = Math.min(left, CHUNK_CHARACTERS);
    for (let at = 0; at < codes.length; at++) codes[at] = bits.read(ASCII_BITS);
    chunks.push(String.fromCharCode(...codes));
    if (chunks.length === 1 && !/^\s*(\{|$)/.test(chunks[0]))
      malformed('its header is not an object');
  }
  const header = new JsonText(chunks.join(''));
  return header.isObject(0) ? header : malformed('its header is not an object');
}

/** For an action's place in the dictionary, the places of those that may follow it. */
function followersIn(header: JsonText, next: number): (word: number) => number[] {
  const lists = header.itemsOf(next);
  const known: number[][] = [];
  const readList = (list?: number): number[] => {
    if (!list || !header.isArray(list)) return [];
    const words = new Array<number>(header.lengthOf(list));
    for (let at = 0, item = list + 1; at < words.length; item = header.after(item)) {
      words[at++] = header.number(item);
    }
    return words;
  };
  return (word) => (known[word] ??= readList(lists[word]));
}

function unpackLog(
  bits: BitReader,
  count: number,
  dictionary: Int32Array,
  followersOf: (word: number) => number[],
): Log {
  const log = emptyLog();
  let word = 0;
  let ticks = 0;
  for (let index = 0; index < count; index++) {
    const wait = readWait(bits);
    if (index > 0) {
      const choices = followersOf(word);
      word = choices[bits.read(indexWidth(choices.length))];
    }
    if (!isCount(word) || word >= dictionary.length) malformed('its log names an unknown action');
    if (wait !== SAME_ENTRY) {
      log.ticks.push((ticks += wait));
      log.sizes.push(0);
    } else if (index === 0) malformed('its log has no first entry');
    log.sizes[log.sizes.length - 1]++;
    log.actions.push(dictionary[word]);
  }
  bits.finish();
  return log;
}

/** Opens an encoded replay, refusing one that would expand past the limits. */
export function encodedSource(text: string, limits: Limits): Source {
  if (!text.startsWith(PREFIX)) {
    throw new GameError('unknown-format', 'The replay was encoded by a newer version');
  }
  const bits = new BitReader(text.slice(PREFIX.length));
  const header = readHeader(bits);
  const members = header.membersOf(0, [...FIELDS, 'actions', 'next', 'count']);
  const source = textSource(header, members, limits);
  const { count, ticks } = source.fields;
  const [actions, next] = [members.get('actions'), members.get('next')];
  if (!actions || !next || !header.isArray(actions) || !header.isArray(next) || !isCount(count)) {
    malformed('its header is incomplete');
  }
  checkActionLimit(count, limits);
  if (isCount(ticks)) checkTickLimit(ticks, limits);

  const log = unpackLog(bits, count, header.itemsOf(actions), followersIn(header, next));
  return {
    ...source,
    hasDictionary: true,
    readLog(lastTick) {
      log.ticks.forEach((tick, index) => checkEntry(tick, log.sizes[index], index, 0, lastTick));
      return log;
    },
  };
}
