import { isCount, isRecord } from '../checks';
import { GameError } from '../errors';
import { BitReader, malformed } from './bits';
import { unpackLog } from './decoding';
import { PREFIX } from './layout';
import {
  checkActionLimit,
  checkJsonSize,
  checkObjectSize,
  checkTextSize,
  type Limits,
} from './limits';

/** A replay from any of its three forms, within its limits of size and actions, else unchecked. */
export interface Source {
  /** Its fields, but for the log. */
  readonly fields: Record<string, unknown>;
  /** The log's entries, if it has a log. They can be read once. */
  readonly entries?: Iterable<unknown>;
  /** Whether the log names the same few actions again and again. */
  readonly hasDictionary?: boolean;
}

function parseJson(text: string): Record<string, unknown> {
  if (!text.startsWith('{')) malformed('it is neither a JSON object nor an encoded replay');
  try {
    return JSON.parse(text) as Record<string, unknown>;
  } catch {
    return malformed('its JSON is broken or cut short');
  }
}

function countActions(log: unknown, limits: Limits): number {
  if (!Array.isArray(log)) return 0;
  checkActionLimit(log.length, limits);
  let actions = 0;
  for (const entry of log)
    if (Array.isArray(entry) && entry.length > 0) actions += entry.length - 1;
  checkActionLimit(actions, limits);
  return actions;
}

function plainSource(fields: Record<string, unknown>): Source {
  return { fields, entries: Array.isArray(fields.log) ? fields.log : undefined };
}

function objectSource(replay: unknown, limits: Limits): Source {
  if (!isRecord(replay)) malformed('it is not an object');
  checkObjectSize(replay, countActions(replay.log, limits), limits);
  return plainSource(replay);
}

function jsonSource(text: string, limits: Limits): Source {
  checkJsonSize(text.length);
  const replay = parseJson(text);
  countActions(replay.log, limits);
  return plainSource(replay);
}

function encodedSource(text: string, limits: Limits): Source {
  if (!text.startsWith(PREFIX)) {
    throw new GameError('unknown-format', 'The replay was encoded by a newer version');
  }
  const bits = new BitReader(text, PREFIX.length);
  const length = bits.readCount();
  // A length beyond the text's own is damage, which reading reports.
  if (length < text.length) checkJsonSize(length);
  const { actions, next, count, ...fields } = parseJson(bits.readAscii(length));
  if (!Array.isArray(actions) || !Array.isArray(next) || !isCount(count)) {
    malformed('its header is incomplete');
  }
  checkActionLimit(count, limits);
  return { fields, entries: unpackLog(bits, count, actions, next), hasDictionary: true };
}

export function openSource(input: unknown, limits: Limits): Source {
  if (typeof input !== 'string') return objectSource(input, limits);
  checkTextSize(input, limits);
  const text = input.trim();
  return /^G\d+\./.test(text) ? encodedSource(text, limits) : jsonSource(text, limits);
}
