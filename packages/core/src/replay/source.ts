import { isRecord } from '../checks';
import { malformed } from './bits';
import { JsonText, lazyRecord } from './json-text';
import { checkActionLimit, checkObjectSize, type Limits } from './limits';
import { addEntry, createLog, firstEntries, type Log } from './log';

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
/** More than an action has. A log of padded actions would be slow to build whole. */
const MAX_ACTION_VALUES = 16;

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
        addEntry(log, index, items[0], items.length - 1, lastTick);
        checkActionLimit(log.actions.length + items.length - 1, limits);
        for (let at = 1; at < items.length; at++) log.actions.push(items[at]);
      }
      checkObjectSize(replay, log.actions.length, limits);
      return log;
    },
    openAction: (action) => action,
  };
}

/** The parts of a source that JSON and an encoded string's header have in common. */
export function textSource(json: JsonText, { isShapeKnown }: Limits): Omit<Source, 'readLog'> {
  const readOwn = (value: number, maxEagerValues?: number): unknown =>
    isShapeKnown ? json.read(value, maxEagerValues) : json.parse(value);
  return {
    fields: lazyRecord(json.members, (value, name) => {
      if (name === 'meta' && json.isObject(value)) {
        // A note that is a list or an object is ignored, however large.
        return lazyRecord(json.membersOf(value, META_FIELDS), (note) =>
          json.isArray(note) || json.isObject(note) ? undefined : json.parse(note),
        );
      }
      return name === 'setup' ? readOwn(value) : json.read(value);
    }),
    openAction: (action) => readOwn(action as number, MAX_ACTION_VALUES),
  };
}

function readJsonLog(json: JsonText, entries: number, lastTick: number, limits: Limits): Log {
  const log = createLog(Math.min(json.capacityOf(entries), limits.maxActions));
  let length = 0;
  let ticks = NaN;

  function readItem(item: number, index: number): number {
    const end = json.endOf(item);
    if (index === 0) ticks = json.number(item, end);
    else checkActionLimit(log.actions.push(item), limits);
    return end;
  }
  json.visitItems(entries, (entry) => {
    const actionsBefore = log.actions.length;
    const end = json.isArray(entry) ? json.visitItems(entry, readItem) : entry;
    addEntry(log, length++, ticks, log.actions.length - actionsBefore, lastTick);
    return end;
  });
  return firstEntries(log, length);
}

export function jsonSource(text: string, limits: Limits): Source {
  if (!text.startsWith('{')) malformed('it is neither a JSON object nor an encoded replay');
  const json = new JsonText(text, [...FIELDS, 'log']);
  return {
    ...textSource(json, limits),
    readLog(lastTick) {
      const entries = json.members.get('log');
      if (!entries || !json.isArray(entries)) refuseLog();
      return readJsonLog(json, entries, lastTick, limits);
    },
  };
}
