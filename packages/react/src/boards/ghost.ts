import type { Summary } from '@gamelets/core';
import type { ChallengeTypes, GameRival } from '../features/challenge/types';
import type { GameTypes } from '../player/game-types';
import type { PlayerState } from '../player/state';

export type Ghost<State, GameSummary extends Summary = Summary> = GameRival<State, GameSummary>;

/** The rival to draw beside the player's own game, and beside nothing else that is on show. */
export function ghostOf<T extends GameTypes>(
  state: PlayerState<T>,
): Ghost<T['state'], T['summary']> | undefined {
  const { show, resolved, run } = state as PlayerState<ChallengeTypes>;
  return show ? undefined : resolved.rival?.beside(run);
}
