import { GameError } from '@gamelets/core';
import type { SokobanAction, SokobanState } from '@gamelets/core/sokoban';
import { formatLurd, parseLurd } from '@gamelets/core/internal/games/sokoban/formats/lurd';
import type { SokobanHost } from './kit';

type Engine = SokobanHost['engine'];

/** One step's actions are a call's arguments, and engines limit those. */
const MAX_ACTIONS_PER_STEP = 30_000;

/** The player's moves from the start of the level. */
export function writeMoves({ game, controller }: Engine): string {
  const { setup, log } = controller.getReplay();
  return formatLurd(
    game.init(setup),
    log.flatMap(([, ...actions]) => actions),
  );
}

/** How well moves go from one position. Those after a win are ignored. */
function rehearse(
  { game }: Engine,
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
export function playMoves(engine: Engine, text: string, canContinue?: boolean): void {
  const actions = parseLurd(text);
  const { state, run, status } = engine.getState();
  const fromStart = rehearse(engine, engine.game.init(run.setup), actions);
  const fromHere =
    canContinue && status === 'playing' ? rehearse(engine, state, actions) : undefined;
  const continues =
    fromHere && fromHere.blockedAt === undefined && (fromHere.wins || !fromStart.wins);
  if (!continues && fromStart.blockedAt !== undefined) {
    const index = Math.max(fromStart.blockedAt, fromHere?.blockedAt ?? 0);
    const cause = `Move ${index + 1}, ${actions[index].direction}, is blocked`;
    throw new GameError('action-without-effect', cause);
  }
  if (!continues) engine.controller.restart();
  // They may be anybody's, the solver's too, so they set no record.
  if (actions.length > 0) engine.update({ isAssisted: true });
  for (let played = 0; played < actions.length; played += MAX_ACTIONS_PER_STEP) {
    engine.play(actions.slice(played, played + MAX_ACTIONS_PER_STEP));
  }
}
