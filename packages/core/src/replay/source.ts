import { isRecord } from '../checks';
import { malformed } from './bits';
import { JsonText, lazyRecord } from './json-text';
import { checkActionLimit, checkObjectSize, type Limits } from './limits';
import { addEntry, createLog, type Log } from './log';

/** A replay in any of its three forms, opened no further than its checks have come. */
export interface Source {
  /** Its fields, but for the log. */
  readonly fields: Record<string, unknown>;
  /** Checks the log's shape, order and length. */
  readLog(lastTick: number): Log;
  /** The value of one of `Log.actions`. */
  openAction(action: unknown): unknown;
  /** Whether the log names the same few actions again and again. */
  readonly hasDictionary?: boolean;
}

export const FIELDS = ['format', 'game', 'rulesVersion', 'setup', 'ticks', 'meta'];
const META_FIELDS = ['assisted', 'elapsedMs'];

function refuseLog(): never {
  malformed('its log is not an array');
}

export function objectSource(replay: unknown, limits: Limits): Source {
  if (!isRecord(replay)) malformed('it is not an object');
  return {
    fields: replay,
    readLog(lastTick) {
      const entries = replay.log;
      if (!Array.isArray(entries)) refuseLog();
      checkActionLimit(entries.length, limits);
      const log = createLog(entries.length);
      for (let index = 0; index < entries.length; index++) {
        const entry: unknown = entries[index];
        const items: unknown[] = Array.isArray(entry) ? entry : [];
        addEntry(log, index, items[0], items.length - 1, lastTick, limits);
        for (let at = 1; at < items.length; at++) log.actions.push(items[at]);
      }
      checkObjectSize(replay, log.actions.length, limits);
      return log;
    },
    openAction: (action) => action,
  };
}

/** The parts of a source that JSON and an encoded string's header have in common. */
export function textSource(
  json: JsonText,
  members: Map<string, number>,
  { isShapeKnown }: Limits,
): Omit<Source, 'readLog'> {
  const readOwn = (token: number): unknown => (isShapeKnown ? json.read(token) : json.parse(token));
  return {
    fields: lazyRecord(members, (token, name) => {
      if (name === 'meta' && json.isObject(token)) {
        return lazyRecord(json.membersOf(token, META_FIELDS), (note) => json.read(note));
      }
      return name === 'setup' ? readOwn(token) : json.read(token);
    }),
    openAction: (token) => readOwn(token as number),
  };
}

export function jsonSource(text: string, limits: Limits): Source {
  if (!text.startsWith('{')) malformed('it is neither a JSON object nor an encoded replay');
  const json = new JsonText(text);
  const members = json.membersOf(0, [...FIELDS, 'log']);
  return {
    ...textSource(json, members, limits),
    readLog(lastTick) {
      const entries = members.get('log');
      if (!entries || !json.isArray(entries)) refuseLog();
      const length = json.lengthOf(entries);
      checkActionLimit(length, limits);
      const log = createLog(length);
      for (let index = 0, entry = entries + 1; index < length; index++, entry = json.after(entry)) {
        const first = entry + 1;
        const size = json.isArray(entry) ? json.lengthOf(entry) - 1 : 0;
        addEntry(log, index, size > 0 && json.number(first), size, lastTick, limits);
        for (let item = first + 1; item < json.after(entry); item = json.after(item)) {
          log.actions.push(item);
        }
      }
      return log;
    },
  };
}
