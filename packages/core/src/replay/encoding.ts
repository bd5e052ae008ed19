import { isRecord } from '../checks';
import { GameError } from '../errors';
import { ASCII_BITS, BitWriter, MAX_COUNT, malformed } from './bits';
import { Dictionary, placeIn, toAsciiJson } from './dictionary';
import type { Replay } from './format';
import { PREFIX, SAME_ENTRY, indexWidth, writeWait } from './layout';
import { checkEntry } from './log';

/**
 * A replay as a short URL-safe string, which `verifyReplay` and `loadRun` accept.
 * Throws `GameError` for one that it can't represent. It does not check the play.
 */
export function encodeReplay(replay: Replay): string {
  if (!isRecord(replay) || !Array.isArray(replay.log)) malformed('it has no log');
  const { format, game, rulesVersion, setup, log, ticks, meta } = replay;

  // An action is written as a choice among those that ever follow the one before: in Snake, 1 bit.
  const dictionary = new Dictionary();
  const followers: Map<number, number>[] = [];
  const waits: number[] = [];
  const words: number[] = [];
  let lastTicks = 0;
  for (let index = 0; index < log.length; index++) {
    const entry: unknown[] = Array.isArray(log[index]) ? log[index] : [];
    const entryTicks = entry[0];
    checkEntry(entryTicks, entry.length - 1, index, lastTicks, Infinity);
    if (entryTicks - lastTicks > MAX_COUNT) {
      throw new GameError('too-many-ticks', `log[${index}] waits over ${MAX_COUNT} ticks`);
    }
    for (let at = 1; at < entry.length; at++) {
      const word = dictionary.wordFor(entry[at]);
      followers[word] ??= new Map();
      if (words.length > 0) placeIn(followers[words[words.length - 1]], word);
      waits.push(at === 1 ? entryTicks - lastTicks : SAME_ENTRY);
      words.push(word);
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
    actions: dictionary.actions(),
    next: followers.map((choices) => [...choices.keys()]),
    count: words.length,
  });
  const bits = new BitWriter();
  bits.writeCount(header.length);
  for (const character of header) bits.write(character.charCodeAt(0), ASCII_BITS);
  for (let index = 0; index < words.length; index++) {
    writeWait(bits, waits[index]);
    if (index === 0) continue;
    const choices = followers[words[index - 1]];
    bits.write(placeIn(choices, words[index]), indexWidth(choices.size));
  }
  return PREFIX + bits.finish();
}
