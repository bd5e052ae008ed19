import type { ComponentType } from 'react';
import { fixesSeed } from '../../player/attempts';
import type { GameTypes } from '../../player/game-types';
import type { PlayerState } from '../../player/state';

/** An option that the player may set before a game. Labels are messages, or plain text. */
export interface GameChoice {
  readonly option: string;
  readonly label: string;
  readonly values: readonly (readonly [value: unknown, label: string])[];
}

export interface OptionsDefinition<State = unknown> {
  /** The options on offer behind the start screen's Options, unless the host gives them or a seed. */
  choices?(state: State): readonly GameChoice[];
  /** More for the Options panel, which then has a button in the toolbar. It may `import()` it. */
  panel?(): ComponentType | Promise<ComponentType>;
}

export interface OptionsTypes extends GameTypes {
  readonly definition: OptionsDefinition;
}

export function openChoices(state: PlayerState<OptionsTypes>): readonly GameChoice[] {
  const { definition, status, given, run } = state;
  if (status !== 'ready' || fixesSeed(given)) return [];
  return definition.choices?.(run.state).filter(({ option }) => !(option in given)) ?? [];
}
