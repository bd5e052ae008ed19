import type { Summary } from '@gamelets/core';
import { usePlayer } from '../parts/context';
import type { TypesOf } from '../player/game-types';
import { controllerOf } from './controller';
import type { GameController } from './types';

/** The controller of the game that this component is a child of, for `useGameState`. */
export function useGameController<
  Options = unknown,
  State = unknown,
  Action = unknown,
  GameSummary extends Summary = Summary,
>(): GameController<Options, State, Action, GameSummary> {
  return controllerOf(usePlayer<TypesOf<Options, State, Action, GameSummary>>());
}
