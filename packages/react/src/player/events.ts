import type { GameEvent } from '@gamelets/core';
import type { RulesOf } from './game-types';

/** Plays actions on a state alone, and gathers what the rules say of each. */
export function playWithEvents(
  game: RulesOf,
  from: unknown,
  actions: readonly unknown[],
): { state: unknown; events: GameEvent[] } {
  const events: GameEvent[] = [];
  let state = from;
  for (const action of actions) {
    const next = game.reduce(state, action);
    if (next !== state) events.push(...(game.events?.(state, action, next) ?? []));
    state = next;
  }
  return { state, events };
}

/** What happened between two states. One action, as every tick is, needs no playing again. */
export function eventsBetween(
  game: RulesOf,
  before: unknown,
  actions: readonly unknown[],
  after: unknown,
): readonly GameEvent[] {
  if (!game.events) return [];
  if (actions.length === 1) return game.events(before, actions[0], after);
  return playWithEvents(game, before, actions).events;
}
