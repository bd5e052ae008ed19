import { isCount } from '../checks';
import { GameError } from '../errors';
import { BitReader, malformed } from './bits';
import { JsonText } from './json-text';
import { PREFIX, SAME_ENTRY, indexWidth, readWait } from './layout';
import { checkActionLimit, checkTickLimit, type Limits } from './limits';
import { checkEntry, createLog, type Log } from './log';
import { FIELDS, textSource, type Source } from './source';

/** Few enough to pass as one call's arguments. */
const CHUNK_CHARACTERS = 4096;
/** An action takes two bits at least. */
const MAX_ACTIONS_PER_CHARACTER = 3;
const NO_WORD = -1;

export function isEncoded(text: string): boolean {
  return /^G\d+\./.test(text);
}

function readHeader(bits: BitReader): JsonText {
  const chunks: string[] = [];
  for (let left = bits.readCount(); left > 0; left -= CHUNK_CHARACTERS) {
    chunks.push(bits.readAscii(Math.min(left, CHUNK_CHARACTERS)));
  }
  const header = new JsonText(chunks.join(''));
  return header.isObject(0) ? header : malformed('its header is not an object');
}

/** Reads which action follows another, by their places in the dictionary. */
function choiceReader(bits: BitReader, header: JsonText, next: number): (word: number) => number {
  const lists = header.itemsOf(next);
  const lengths = new Int32Array(lists.length);
  // Each list is read when first used, and its words are kept from its own token's place on.
  const words = new Int32Array(header.after(next) - next);
  return (word) => {
    const list = lists[word];
    if (word >= lists.length || !header.isArray(list)) return NO_WORD;
    const first = list - next;
    if (lengths[word] === 0) {
      for (let item = list + 1; item < header.after(list); item = header.after(item)) {
        const follower = header.number(item);
        words[first + lengths[word]++] = follower === (follower | 0) ? follower : NO_WORD;
      }
    }
    const choice = bits.read(indexWidth(lengths[word]));
    return choice < lengths[word] ? words[first + choice] : NO_WORD;
  };
}

function unpackLog(
  bits: BitReader,
  count: number,
  dictionary: Int32Array,
  readChoice: (word: number) => number,
): Log {
  const { ticks, sizes, actions } = createLog(count);
  let [entries, word, tick] = [0, 0, 0];
  for (let index = 0; index < count; index++) {
    const wait = readWait(bits);
    if (index > 0) word = readChoice(word);
    if (word < 0 || word >= dictionary.length) malformed('its log names an unknown action');
    if (wait !== SAME_ENTRY) ticks[entries++] = tick += wait;
    if (entries === 0) malformed('its log has no first entry');
    sizes[entries - 1]++;
    actions.push(dictionary[word]);
  }
  bits.finish();
  return { ticks: ticks.subarray(0, entries), sizes: sizes.subarray(0, entries), actions };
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
  if (count > text.length * MAX_ACTIONS_PER_CHARACTER) malformed('it is cut short');

  const log = unpackLog(bits, count, header.itemsOf(actions), choiceReader(bits, header, next));
  return {
    ...source,
    hasDictionary: true,
    readLog(lastTick) {
      log.ticks.forEach((tick, index) => checkEntry(tick, log.sizes[index], index, 0, lastTick));
      return log;
    },
  };
}
