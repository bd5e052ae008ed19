import type { CleanUp } from '../../player/listen';
import { stableStringify } from '../../player/values';
import { parseStored } from './format';
import type { Journal } from './journal';
import { after, isPending, withTimeout, type Eventually, type StorageLocation } from './location';

/** A page that is closing has no time to read, and builds on a read this recent instead. */
const FRESH_READ_MS = 5000;
/** How long a game waits for another's request under the same key. */
const PATIENCE_MS = 2000;

/** Keeps a store and a journal in step. */
export interface Sync {
  /** Reads the store, and writes what it lacks. */
  run(): void;
  /** Stores what is unsaved, with no read and no waiting if it can. */
  runBeforeLeaving(): void;
  /** How long ago the store was last read. */
  readAgeMs(): number;
  /** Whether another game that is mounted in this page has the journal of this id. */
  isSibling(journalId: string): boolean;
  /** `listener` hears how each run ended. Unsaved edits are tried again even after the clean-up. */
  connect(listener: (error?: unknown) => void): CleanUp;
}

interface Member {
  readonly journal: Journal;
  listener?(error?: unknown): void;
  isBusy: boolean;
  run(): void;
}

/** The games of this page that share a key and an owner, and so one text. */
interface Group {
  readonly members: Set<Member>;
  /** The end of the write queue. */
  last?: PromiseLike<unknown>;
  /** The text that was last read or sent. */
  text?: unknown;
  readAtMs: number;
}

const groups = new Map<string, Group>();

function enqueue(group: Group, task: () => Eventually<void>): void {
  const result = group.last ? withTimeout(group.last, PATIENCE_MS).then(task, task) : task();
  if (!isPending(result)) return;
  group.last = result;
  void result.then(() => group.last === result && delete group.last);
}

export function createSync(location: StorageLocation, gameId: string, journal: Journal): Sync {
  const groupName = stableStringify([location.key, location.owner]);
  const member: Member = { journal, isBusy: false, run };
  let group: Group;
  let isRunDue = false;

  const others = (): Member[] => [...group.members].filter((each) => each !== member);

  function leaveIfDone(): void {
    if (member.listener || member.isBusy || journal.hasUnsaved()) return;
    group.members.delete(member);
    if (group.members.size === 0 && groups.get(groupName) === group) groups.delete(groupName);
  }

  /** A game that has been unmounted has nobody else to try again for it. */
  function retryForUnmounted(): void {
    for (const other of others()) if (!other.listener && !other.isBusy) other.run();
  }

  function writeOver(text: unknown, isLight = false): Eventually<void> {
    const stored = parseStored(text, location.key, gameId);
    journal.found(stored.entry);
    if (!journal.hasUnsaved()) return;
    const write = journal.prepareWrite(isLight);
    const next = (group.text = stored.textWith(write.entry));
    return after(
      () => location.write(next, run),
      () => {
        write.confirm();
        if (!member.listener) for (const other of others()) if (other.listener) other.run();
      },
      (error) => {
        const fail = (): never => {
          throw error;
        };
        if (group.text === next) group.text = text;
        if (!write.canBeLighter) return fail();
        member.listener?.(error);
        return after(() => writeOver(text, true), fail, fail);
      },
    );
  }

  function readAndWrite(): Eventually<void> {
    return after(location.read, (text) => {
      Object.assign(group, { text, readAtMs: performance.now() });
      // This run has yet to look at the journal, so it does for those that were asked for so far.
      isRunDue = false;
      return writeOver(text);
    });
  }

  function takeTurn(): Eventually<void> {
    return after(readAndWrite, () => finish(), finish);
  }

  function finish(error?: unknown): Eventually<void> {
    // A game that has been unmounted keeps its turn, so that the next opens at its last move.
    if (isRunDue && !error && !member.listener) return takeTurn();
    member.isBusy = false;
    member.listener?.(error);
    if (member.listener && !error) retryForUnmounted();
    if (isRunDue) run();
    else leaveIfDone();
  }

  function run(): void {
    isRunDue = member.isBusy;
    if (member.isBusy) return;
    member.isBusy = true;
    enqueue(group, takeTurn);
  }

  const readAgeMs = (): number => performance.now() - group.readAtMs;

  return {
    run,
    readAgeMs,
    runBeforeLeaving() {
      if (!journal.hasUnsaved()) return;
      if (!location.isSlow() || readAgeMs() > FRESH_READ_MS) return run();
      const tell = (error?: unknown): void => member.listener?.(error);
      void after(
        () => writeOver(group.text),
        () => tell(),
        tell,
      );
    },
    isSibling: (id) => others().some((other) => other.listener && other.journal.id === id),
    connect(listener) {
      group = groups.get(groupName) ?? { members: new Set(), readAtMs: -Infinity };
      groups.set(groupName, group);
      group.members.add(member);
      member.listener = listener;
      retryForUnmounted();
      run();
      return () => {
        member.listener = undefined;
        if (journal.hasUnsaved()) run();
        else leaveIfDone();
      };
    },
  };
}
