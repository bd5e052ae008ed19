import type { Replay } from '@gamelets/core';
import { GameError } from '@gamelets/core/internal/errors';
import { encodeReplay } from '@gamelets/core/internal/replay/encoding';
import { toReplay } from '@gamelets/core/internal/replay/format';
import { loadRun } from '@gamelets/core/internal/replay/load';
import { attemptAt, fingerprint, fixesSeed, type KeptAttempt } from '../attempts';
import type { Player, Settings } from '../contract';
import type { Options, RulesOf, RunOf } from '../game-types';
import type { CleanUp } from '../listen';
import { mergeRecords } from '../records';
import { isUnderWay } from '../state';
import { changeEntry, readEntry, type Place } from './access';
import type { StoredEntry } from './format';

/** What the player stored is opened whole, however long the game was. */
const NO_LIMITS = { maxTicks: Number.MAX_SAFE_INTEGER, maxActions: Number.MAX_SAFE_INTEGER };

/**
 * Names the save for a host's options. Which options it fixed is part of the name, since the
 * player may have chosen the others. A game against a countdown has its own.
 */
export function slotOf(game: RulesOf, given: Options, countdownMs?: number): string {
  const names = Object.keys(given).sort();
  const timing = countdownMs ? [countdownMs] : [];
  return fingerprint([game.rulesVersion, names, game.setup(given), ...timing]);
}

/** A host's own save may be of any setup, so it has to agree with the props. */
function loadDefault(game: RulesOf, save: Replay | string, given: Options): RunOf {
  const run = loadRun(game, save);
  const expected = fixesSeed(given) ? given : { ...Object(run.setup), ...given };
  if (fingerprint(game.setup(expected)) !== fingerprint(run.setup)) {
    throw new GameError('setup-mismatch', 'The save is of another setup than the props give');
  }
  return run;
}

function isWorthKeeping({ log, ticks, meta }: Replay): boolean {
  return log.length > 0 || ticks > 0 || !!meta?.assisted;
}

function resumable(run: RunOf, given: Options, countdownMs?: number): KeptAttempt | undefined {
  const isOver = run.game.summary(run.state).outcome !== 'playing';
  if (isOver || !isWorthKeeping(toReplay(run))) return undefined;
  const attempt = attemptAt(run, given, countdownMs);
  const { seed, ...unseeded } = Object(run.setup);
  return {
    ...attempt,
    chosen: attempt.isSeedDrawn ? unseeded : Object(run.setup),
    hasStarted: true,
    isAssisted: !!run.meta?.assisted,
    elapsedMs: run.meta?.elapsedMs ?? 0,
  };
}

/** The game to store: the one that was quit, or the one under way. */
function replayToKeep(player: Player): Replay | undefined {
  const state = player.getState();
  const { kept } = state;
  if (!kept) return isUnderWay(state) ? player.getReplay() : undefined;
  return { ...toReplay(kept.run), meta: { assisted: kept.isAssisted, elapsedMs: kept.elapsedMs } };
}

/** Restores what was kept for the player's present options, and keeps what follows. */
export function keepSaves(player: Player, defaultSave: Settings['defaultSave']): CleanUp {
  const { game } = player;
  const { given, frame, hasStarted } = player.getState();
  const { storageKey } = player.getSettings();
  const slot = slotOf(game, given, frame.countdownMs);
  const reported = new Set<string>();
  /** The slot's text when it was last known to be readable. */
  let readable: string | undefined;

  /** A failure that lasts is reported once, not at every move. */
  function attempt<Result>(task: () => Result): Result | undefined {
    try {
      return task();
    } catch (error) {
      if (!reported.has(String(error))) player.report(error);
      reported.add(String(error));
      return undefined;
    }
  }

  function loadSlot(text: string): RunOf {
    try {
      const run = loadRun(game, text, NO_LIMITS);
      readable = text;
      return run;
    } catch (cause) {
      const message = `The save in "${storageKey}" is left as it is: ${(cause as Error).message}`;
      throw new GameError('storage-unreadable', message, { cause });
    }
  }

  function withPresentGame(entry: StoredEntry): StoredEntry {
    const { records, recordKey, kept } = player.getState();
    const next = { ...entry, records: mergeRecords(game, entry.records, records), last: recordKey };
    const { [slot]: stored, ...saves } = entry.saves;
    if (stored !== undefined && stored !== readable && !attempt(() => loadSlot(String(stored))))
      return next;

    const quit = [
      ...((entry.values.quit as string[]) ?? []).filter((each) => each !== slot),
      ...(kept ? [slot] : []),
    ];
    const replay = replayToKeep(player);
    if (!replay || !isWorthKeeping(replay))
      return { ...next, saves, values: { ...entry.values, quit } };
    readable = encodeReplay(replay);
    return { ...next, saves: { ...saves, [slot]: readable }, values: { ...entry.values, quit } };
  }

  const place = (): Place => ({
    storageKey: String(storageKey),
    storage: player.getSettings().storage,
  });
  const resume = (load: () => RunOf): KeptAttempt | undefined =>
    attempt(() => resumable(load(), given, frame.countdownMs));
  const entry = storageKey ? attempt(() => readEntry(place(), game.id) as StoredEntry) : undefined;
  const text = entry?.saves[slot] as string | undefined;
  let saved = text === undefined ? undefined : resume(() => loadSlot(text));
  if (defaultSave) saved ??= resume(() => loadDefault(game, defaultSave, given));

  const stop = player.onSignal(({ type }) => {
    if (type === 'save' && storageKey)
      attempt(() => changeEntry(place(), game.id, withPresentGame));
  });
  player.addRecords(entry?.records ?? {});
  if (!hasStarted)
    player.restore(saved, (entry?.values.quit as string[] | undefined)?.includes(slot));
  return stop;
}
