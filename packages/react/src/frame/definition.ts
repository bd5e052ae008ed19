import type { GameEvent, Summary } from '@gamelets/core';
import type { ComponentType } from 'react';
import type { CanvasLook } from '../boards/canvas/plain-artist';
import type { AttractDefinition } from '../features/attract';
import type { ChallengeDefinition } from '../features/challenge';
import type { CountdownDefinition } from '../features/countdown';
import type { DailyDefinition } from '../features/daily';
import type { DescribeDefinition } from '../features/describe';
import type { ModesDefinition } from '../features/modes';
import type { OptionsDefinition } from '../features/options';
import type { RatingDefinition } from '../features/rating';
import type { ShareDefinition } from '../features/share';
import type { SoundDefinition } from '../features/sound';
import type { FrameFeature } from '../parts/feature';
import type { Command } from '../player/commands';
import type { PlayerDefinition } from '../player/definition';
import type { GameTypes, TypesOf } from '../player/game-types';
import type { PlayerSnapshot } from '../player/types';
import type { GameController } from './types';

/** A command of a game's own. */
export interface GameCommandDefinition<Controller> extends Omit<Command, 'run' | 'isEssential'> {
  run(controller: Controller): void;
}

/** All that the frame knows of a game, ours or yours. */
export interface GameDefinition<
  Options,
  State,
  Action,
  GameSummary extends Summary = Summary,
  Event extends GameEvent = GameEvent,
  Control extends string = string,
>
  extends
    PlayerDefinition<TypesOf<Options, State, Action, GameSummary, Event>, Control>,
    AttractDefinition<NoInfer<State>, NoInfer<Action>>,
    ChallengeDefinition,
    CountdownDefinition,
    DailyDefinition,
    DescribeDefinition<NoInfer<State>>,
    ModesDefinition,
    OptionsDefinition<NoInfer<State>>,
    RatingDefinition<NoInfer<Options>>,
    ShareDefinition<NoInfer<State>, NoInfer<Event>>,
    SoundDefinition<NoInfer<Event>> {
  /** Its look, as a component. It fills a box of the definition's `aspectRatio`. */
  readonly Board?: ComponentType<{
    readonly controller: NoInfer<GameController<Options, State, Action, GameSummary>>;
  }>;
  /** Its look, as a drawing. Its shape is the default `aspectRatio`. */
  readonly canvas?: CanvasLook<NoInfer<State>, NoInfer<GameSummary>>;
  /** Whether `Board` gets the whole stage instead, and reads the pointer for itself. */
  readonly fillsStage?: boolean;
  /** Its own commands just now. Their keys go in `commandKeys`. */
  commands?(
    now: NoInfer<Pick<PlayerSnapshot<State, GameSummary>, 'status' | 'state' | 'summary'>>,
  ): readonly GameCommandDefinition<NoInfer<GameController<Options, State, Action, GameSummary>>>[];
  /** What else it does, with props and state of its own. They come before the standard ones. */
  readonly features?: readonly FrameFeature[];
}

export type DefinitionOf<T extends GameTypes = GameTypes> = GameDefinition<
  T['options'],
  T['state'],
  T['action'],
  T['summary'],
  T['event']
>;
