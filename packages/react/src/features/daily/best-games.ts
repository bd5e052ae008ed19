// A day's best game is kept whole, so that its end screen can come back.
import { isRecord } from '@gamelets/core/internal/checks';
import { GameError } from '@gamelets/core/internal/errors';
import { encodeReplay } from '@gamelets/core/internal/replay/encoding';
import { loadRun } from '@gamelets/core/internal/replay/load';
import type { Player } from '../../player/contract';
import { SAVE_LIMITS } from '../../player/replay-limits';
import { isUnderWay } from '../../player/state';
import { dayOf, finishOf, isBetter, type DayResult } from './days';
import type { DailyTypes } from './types';

/** Stored data depends on this name and this layout for good. */
const BEST_GAMES = 'dayGames';

interface BestGame extends DayResult {
  /** The record key of the day's setup. */
  readonly of: string;
  readonly replay: string;
}

/** Enough for a few setups under one key. Every save writes them all. */
const MAX_KEPT = 4;

function listOf(remembered: unknown): readonly Partial<BestGame>[] {
  return Array.isArray(remembered) ? remembered.filter(isRecord) : [];
}

/** Keeps the game that has just ended, unless the day has a better one. */
export function keepIfBest(player: Player<DailyTypes>): void {
  const state = player.getState();
  const finish = finishOf(state);
  // The replay of a game that a countdown ended doesn't show that it is over.
  if (!finish || state.ending?.isTimeUp) return;
  const ours = { ...finish, of: state.recordKey, replay: encodeReplay(player.getReplay()) };
  player.remember(BEST_GAMES, (remembered) => {
    const games = listOf(remembered);
    const other = games.find(({ of }) => of === ours.of);
    if (!isBetter(player.game, ours, other)) return games;
    return [...games.filter((game) => game !== other), ours].slice(-MAX_KEPT);
  });
}

/** Shows the day's best game at its end, unless another has been begun or continued. */
export function showBest(player: Player<DailyTypes>): void {
  const state = player.getState();
  const { status, hasStarted, kept, remembered, recordKey, chosen, isSeedDrawn } = state;
  const isFree = (status === 'ready' || isUnderWay(state)) && !hasStarted && !kept;
  const best = listOf(remembered[BEST_GAMES]).find(({ of }) => of === recordKey);
  if (!isFree || !best || !dayOf(state)) return;
  try {
    const run = loadRun(player.game, String(best.replay), {
      ...SAVE_LIMITS,
      expect: state.run.setup,
    });
    const [isAssisted, elapsedMs] = [!!run.meta?.assisted, run.meta?.elapsedMs ?? 0];
    const attempt = { run, recordKey, chosen, isSeedDrawn, isAssisted, elapsedMs };
    player.restore({ ...attempt, hasStarted: true }, { goesOn: true });
  } catch (cause) {
    const message = `The stored best game of ${dayOf(state)} is damaged`;
    player.report(new GameError('storage-unreadable', message, { cause }));
  }
}
