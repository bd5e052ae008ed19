import { isCount } from '../checks';
import { GameError } from '../errors';
import { BitReader, malformed } from './bits';
import { JsonText } from './json-text';
import { PREFIX, SAME_ENTRY, indexWidth, readWait } from './layout';
import { checkActionLimit, checkTickLimit, type Limits } from './limits';
import { checkEntry, createLog, firstEntries, type Log } from './log';
import { FIELDS, textSource, type Source } from './source';

/** An action takes two bits at least. */
const MAX_ACTIONS_PER_CHARACTER = 3;
const NO_WORD = -1;
const HEADER_FIELDS = [...FIELDS, 'actions', 'next', 'count'];

export function isEncoded(text: string): boolean {
  return /^G\d+\./.test(text);
}

/** Reads which action follows another, by their places in the dictionary. */
function choiceReader(bits: BitReader, header: JsonText, next: number): (word: number) => number {
  const lists = header.itemsOf(next);
  // Each list is read when first used, and its words are added to those of the others.
  const words = new Int32Array(header.capacityOf(next));
  const firsts = new Int32Array(lists.length);
  const lengths = new Int32Array(lists.length);
  let wordCount = 0;

  function readFollower(item: number): number {
    const end = header.endOf(item);
    const follower = header.number(item, end);
    words[wordCount++] = follower === (follower | 0) ? follower : NO_WORD;
    return end;
  }
  return (word) => {
    if (word >= lists.length) return NO_WORD;
    if (lengths[word] === 0 && header.isArray(lists[word])) {
      firsts[word] = wordCount;
      header.visitItems(lists[word], readFollower);
      lengths[word] = wordCount - firsts[word];
    }
    const choice = bits.read(indexWidth(lengths[word]));
    return choice < lengths[word] ? words[firsts[word] + choice] : NO_WORD;
  };
}

function unpackLog(
  bits: BitReader,
  count: number,
  dictionary: Int32Array,
  readChoice: (word: number) => number,
): Log {
  const log = createLog(count);
  const { ticks, sizes, actions } = log;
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
  return firstEntries(log, entries);
}

/** Opens an encoded replay, refusing one that would expand past the limits. */
export function encodedSource(text: string, limits: Limits): Source {
  if (!text.startsWith(PREFIX)) {
    throw new GameError('unknown-format', 'The replay was encoded by a newer version');
  }
  const bits = new BitReader(text, PREFIX.length);
  const header = new JsonText(bits.readAscii(bits.readCount()), HEADER_FIELDS);
  const source = textSource(header, limits);
  const { count, ticks } = source.fields;
  const [actions, next] = [header.members.get('actions'), header.members.get('next')];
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
