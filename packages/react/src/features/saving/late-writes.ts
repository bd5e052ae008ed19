// A slow or failing store may take a game's last write after that game was left, when the player
// has already opened it again.
import type { CleanUp } from '../../player/listen';
import { isPending, settled, type Eventually } from './turns';

/** The write may be to another store, which must not hold this one up for good. */
const PATIENCE_MS = 2000;

const pendingWrites = new Map<string, PromiseLike<unknown>>();
const listeners = new Set<(storageKey: unknown) => void>();

/** Notes the newest write of the save that `name` stands for. */
export function noteWrite(name: string, write: Eventually<void>): void {
  if (!isPending(write)) return;
  pendingWrites.set(name, write);
  void settled(write).then(() => pendingWrites.get(name) === write && pendingWrites.delete(name));
}

/** Ends when that write does, or at once if there is none. */
export function waitForWrite(name: string): Eventually<void> {
  const write = pendingWrites.get(name);
  return write && settled(write, PATIENCE_MS);
}

export function tellOfLateWrite(storageKey: unknown): void {
  for (const listener of [...listeners]) listener(storageKey);
}

export function onLateWrite(storageKey: unknown, look: () => void): CleanUp {
  const listener = (written: unknown): unknown => written === storageKey && look();
  listeners.add(listener);
  return () => listeners.delete(listener);
}
