import type { Replay } from '@gamelets/core';
import { GameError } from '@gamelets/core/internal/errors';
import {
  sokoban,
  type SokobanAction,
  type SokobanOptions,
  type SokobanState,
} from '@gamelets/core/sokoban';
import { toLurd, parseLurd } from '@gamelets/core/internal/games/sokoban/formats/lurd';
import { isTakenAway } from '../../player/commands';
import { attemptToKeep, isUnderWay } from '../../player/state';
import type { SokobanPlayer } from './levels/state';

/** The notice about copying, pasting or dropping. It goes at the next move. */
export const TRANSFER_NOTICE = 'transfer';

/** A game's moves from the start of its level. */
export function movesOf({ setup, log }: Replay<SokobanOptions, SokobanAction>): string {
  return toLurd(
    sokoban.init(setup),
    log.flatMap(([, ...actions]) => actions),
  );
}

/** How well moves go from one position. Those after a win are ignored. */
function rehearse(
  { game }: SokobanPlayer,
  from: SokobanState,
  actions: readonly SokobanAction[],
): { wins: boolean; blockedAt?: number } {
  let state = from;
  for (const [index, action] of actions.entries()) {
    const next = game.reduce(state, action);
    if (next === state) return { wins: false, blockedAt: index };
    if (next.outcome === 'won') return { wins: true };
    state = next;
  }
  return { wins: false };
}

/**
 * Plays LURD from the level's start. With `canContinue` it goes on from the present position,
 * unless it only fits, or only wins, from the start. Throws `GameError`, having played nothing.
 */
function playMoves(player: SokobanPlayer, text: string, canContinue?: boolean): void {
  const actions = parseLurd(text);
  if (actions.length === 0) return;
  const { run } = player.getState();
  const fromStart = rehearse(player, player.game.init(run.setup), actions);
  const fromHere =
    canContinue && isUnderWay(player.getState()) ? rehearse(player, run.state, actions) : undefined;
  const continues =
    fromHere && fromHere.blockedAt === undefined && (fromHere.wins || !fromStart.wins);
  if (!continues && fromStart.blockedAt !== undefined) {
    const index = Math.max(fromStart.blockedAt, fromHere?.blockedAt ?? 0);
    const cause = `Move ${index + 1}, ${actions[index].direction}, is blocked`;
    throw new GameError('action-without-effect', cause);
  }
  const restart = isUnderWay(player.getState()) ? 'restart' : 'playAgain';
  if (!continues && run.state.moves > 0 && isTakenAway(player.getState(), restart)) {
    throw new GameError('action-without-effect', 'They begin at the start, and restarting is off');
  }
  player.resume();
  // The host's `paused` may have kept it paused.
  if (player.getState().status === 'paused') return;
  if (!continues) player.restart();
  // They may be anybody's, the solver's too, so they set no record.
  player.markAssisted();
  player.play(actions);
}

/** `playMoves` for a paste. The rules allow no undo after a win, so a notice offers the way back. */
export function pasteMoves(player: SokobanPlayer, text: string, canContinue?: boolean): void {
  const before = player.getState();
  const attempt = isUnderWay(before) && attemptToKeep(before, player.elapsedMs());
  playMoves(player, text, canContinue);
  if (!attempt || player.getState().status !== 'won') return;
  const undo = (): void => {
    // The player has now seen a solution.
    player.restore({ ...attempt, hasStarted: true, isAssisted: true }, { goesOn: true });
    player.markAssisted();
  };
  player.notify({
    id: TRANSFER_NOTICE,
    message: 'sokoban.pasted',
    offer: { name: 'undo', run: undo },
  });
}
