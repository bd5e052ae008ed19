import {
  GameError,
  toReplay,
  type Game,
  type Replay,
  type Run,
  type Summary,
} from '@gamelets/core';
import { encodeReplay } from '@gamelets/core/internal/replay/encoding';
import { loadRun } from '@gamelets/core/internal/replay/load';
import type { Records } from './engine-types';
import { betterOf } from './model';
import { releaseAll } from './pausing';
import { replayOf, type Session } from './session';
import { definedOnly, describeRun, fingerprint, withSeed, type Dealt } from './setups';
import { changeShelf, readShelf, type Place, type Shelf } from './shelf';

/** What the player stored is opened whole, however long the game was. */
const NO_LIMITS = { maxTicks: Number.MAX_SAFE_INTEGER, maxActions: Number.MAX_SAFE_INTEGER };

function mergeRecords(
  game: { best: 'highest' | 'lowest' },
  ours: Records,
  theirs: Records,
): Records {
  const merged = { ...theirs };
  for (const [key, best] of Object.entries(ours)) merged[key] = betterOf(game, best, theirs[key]);
  return merged;
}

/**
 * Names the save for a host's options. Which options it fixed is part of the name, since the
 * player may have chosen the others.
 */
export function slotOf<O>(
  game: Pick<Game<O, unknown, unknown>, 'setup' | 'rulesVersion'>,
  given: O,
): string {
  return fingerprint([game.rulesVersion, Object.keys(given as object).sort(), game.setup(given)]);
}

/** A host's own save may be of any setup, so it has to agree with the props. */
function loadDefault<O, S, A, M extends Summary>(
  game: Game<O, S, A, M>,
  save: Replay | string,
  given: O,
): Run<O, S, A, M> {
  const run = loadRun(game, save);
  const expected = 'seed' in Object(given) ? given : { ...run.setup, ...given };
  if (fingerprint(game.setup(expected)) !== fingerprint(run.setup)) {
    throw new GameError('setup-mismatch', 'The save is of another setup than the props give');
  }
  return run;
}

function resumable<O, S, A, M extends Summary>(
  run: Run<O, S, A, M>,
  given: O,
): (Dealt<O, S, A, M> & { chosen: O }) | undefined {
  const { game, setup } = run;
  if (!isWorthKeeping(toReplay(run)) || game.summary(run.state).outcome !== 'playing')
    return undefined;
  const dealt = describeRun(run, given);
  return { ...dealt, chosen: dealt.isSeedDrawn ? definedOnly(withSeed(setup, undefined)) : setup };
}

function resume<O, S, A, M extends Summary>(
  session: Session<O, S, A, M>,
  saved: Dealt<O, S, A, M>,
): void {
  const { meta } = saved.run;
  const { guest, mode } = session.getState();
  session.stopwatch.reset(meta?.elapsedMs);
  session.commit({
    ...saved,
    run: releaseAll(saved.run),
    runStatus: 'paused',
    hasStarted: true,
    hasPlayer: true,
    isResumed: true,
    isAssisted: meta?.assisted,
    // Taking over from the attract mode would begin a fresh game, over the save.
    guest: mode === 'autoplay' ? undefined : guest,
  });
  if (mode !== 'replay') session.settings.onPausedChange?.(true);
}

function isWorthKeeping({ log, ticks, meta }: Replay): boolean {
  return log.length > 0 || ticks > 0 || !!meta?.assisted;
}

/**
 * Reads what was kept for the session's present options, and keeps what follows. Says whether a
 * game was resumed. Failures are reported, never thrown.
 */
export function restore<O, S, A, M extends Summary>(
  session: Session<O, S, A, M>,
  defaultSave?: Replay | string | null,
): boolean {
  const { game } = session;
  const { given } = session.getState();
  const { storageKey } = session.settings;
  const slot = slotOf(game, given);
  const reported = new Set<string>();
  /** The slot's text when it was last known to be readable. */
  let readable: string | undefined;

  /** A failure that lasts is reported once, not at every move. */
  function attempt<Result>(task: () => Result): Result | undefined {
    try {
      return task();
    } catch (error) {
      if (!reported.has(String(error))) session.report(error);
      reported.add(String(error));
      return undefined;
    }
  }

  function loadSlot(text: string): Run<O, S, A, M> {
    try {
      const run = loadRun(game, text, NO_LIMITS);
      readable = text;
      return run;
    } catch (cause) {
      const message = `The save in "${storageKey}" is left as it is: ${(cause as Error).message}`;
      throw new GameError('storage-unreadable', message, { cause });
    }
  }

  function withPresentGame(shelf: Shelf): Shelf {
    const { records, recordKey, summary } = session.getState();
    const kept = { ...shelf, records: mergeRecords(game, records, shelf.records), last: recordKey };
    const { [slot]: stored, ...saves } = shelf.saves;
    if (stored !== undefined && stored !== readable && !attempt(() => loadSlot(stored)))
      return kept;

    const replay = replayOf(session);
    if (summary.outcome !== 'playing' || !isWorthKeeping(replay)) return { ...kept, saves };
    readable = encodeReplay(replay);
    return { ...kept, saves: { ...saves, [slot]: readable } };
  }

  const place = (): Place => ({
    storageKey: String(storageKey),
    storage: session.settings.storage,
  });
  const shelf = storageKey ? attempt(() => readShelf(place(), game.id)) : undefined;
  const text = shelf?.saves[slot];
  let saved = text === undefined ? undefined : attempt(() => resumable(loadSlot(text), given));
  if (defaultSave) saved ??= attempt(() => resumable(loadDefault(game, defaultSave, given), given));

  if (storageKey) {
    session.keep = () => attempt(() => changeShelf(place(), game.id, withPresentGame));
    // Those of earlier levels outlast storage that fails.
    const ours = session.getState().records;
    session.commit({ records: mergeRecords(game, ours, shelf?.records ?? {}) });
  }
  if (saved) resume(session, saved);
  return !!saved;
}
