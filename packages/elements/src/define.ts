import type { GameEvent, Summary } from '@gamelets/core';
import { refuseOption } from '@gamelets/core/internal/checks';
import type { PuzzleHandle } from '@gamelets/react';
import { defineGame, GameFrame, type GameDefinition } from '@gamelets/react/frame';
import { createElement, type ReactElement } from 'react';
import { withoutUnset } from '../../react/src/player/values';
import { defineTag } from './element';
import { OWN_GAME_PROPS } from './props';
import type { GameElement, OwnGameProps } from './types';

/** A game's definition, with `canvas` for its look. */
export interface ElementDefinition<
  Options,
  State,
  Action,
  GameSummary extends Summary = Summary,
  Event extends GameEvent = GameEvent,
  Control extends string = string,
> extends Omit<
  GameDefinition<Options, State, Action, GameSummary, Event, Control>,
  'Board' | 'fillsStage' | 'panel' | 'features'
> {
  readonly canvas: NonNullable<GameDefinition<Options, State, Action, GameSummary>['canvas']>;
}

/** An element from `defineElement`, for your own entry in `HTMLElementTagNameMap`. */
export type OwnGameElement<
  Options,
  State,
  Action,
  GameSummary extends Summary = Summary,
  Event extends GameEvent = GameEvent,
> = GameElement<
  OwnGameProps<Options, State, Action, GameSummary, Event>,
  PuzzleHandle<Options, State, Action, GameSummary>
>;

/** Makes a custom element of a game of your own. Throws `GameError`, naming the field at fault. */
export function defineElement<
  Options,
  State,
  Action,
  GameSummary extends Summary,
  Event extends GameEvent,
  Control extends string,
>(
  tag: string,
  definition: ElementDefinition<Options, State, Action, GameSummary, Event, Control>,
): void {
  const { canvas, Board } = defineGame(definition);
  if (Board) refuseOption('Board', 'left out, since an element draws with canvas', Board);
  if (!canvas) refuseOption('canvas', 'an object', canvas);

  function OwnGame({ options, seed, mode, ...props }: OwnGameProps<unknown>): ReactElement {
    const joined = withoutUnset({ seed, mode });
    return createElement(GameFrame, {
      ...props,
      definition: definition as GameDefinition<unknown, unknown, unknown>,
      options: Object.keys(joined).length > 0 ? { ...Object(options), ...joined } : options,
    });
  }
  defineTag(tag, OwnGame, OWN_GAME_PROPS);
}
