import type { GameEvent, Summary } from '@gamelets/core';
import { checkDefinition } from './check-definition';
import type { GameDefinition } from './definition';

/** Checks a game's definition and types it. Throws `GameError`, naming the field at fault. */
export function defineGame<
  Options,
  State,
  Action,
  GameSummary extends Summary,
  Event extends GameEvent,
  Control extends string,
>(
  definition: GameDefinition<Options, State, Action, GameSummary, Event, Control>,
): GameDefinition<Options, State, Action, GameSummary, Event, Control> {
  checkDefinition(definition);
  return definition;
}
