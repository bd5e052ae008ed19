import type { GameEvent, Summary, TimedOptions } from '@gamelets/core';
import { forwardRef, useMemo, type ReactElement, type ReactNode, type Ref } from 'react';
import { holds } from '../features/holds';
import { keyHelp } from '../features/key-help';
import type { ModesProps } from '../features/modes';
import { timedProps } from '../features/timed/props';
import type { en } from '../locales/en';
import type { CommandName } from './command-names';
import type { ControllerOf } from './controller';
import { defineGame } from './define-game';
import type { DefinitionOf, GameDefinition } from './definition';
import { standardFeatures } from './features';
import { FittedBoard, LookContext } from './FittedBoard';
import { Frame } from './Frame';
import { GameCanvas } from './GameCanvas';
import { ownCommands } from './own-commands';
import type { PuzzleProps } from './props';
import { PUZZLE_FEATURES } from './puzzle-features';
import { REAL_TIME_FEATURES } from './real-time-features';
import type { GameController, GameHandle, PuzzleHandle } from './types';

/** The props of `<GameFrame>`. */
export interface GameFrameProps<
  Options,
  State,
  Action,
  GameSummary extends Summary = Summary,
  Event extends GameEvent = GameEvent,
  Control extends string = string,
>
  extends
    Omit<
      PuzzleProps<
        NoInfer<Options>,
        NoInfer<State>,
        NoInfer<Action>,
        NoInfer<GameSummary>,
        NoInfer<Control> | CommandName,
        NoInfer<Event>
      >,
      'children' | 'messages'
    >,
    TimedOptions,
    ModesProps {
  /** From `defineGame`. */
  definition: GameDefinition<Options, State, Action, GameSummary, Event, Control>;
  /** The game's options. They are compared by value, and a change begins a new game. */
  options?: NoInfer<Options>;
  /** Replaces any of the frame's strings, and of the definition's. */
  messages?: Partial<typeof en & Record<string, string>>;
  /** A layout, if the definition has a look. If it has none, the board. */
  children?:
    ReactNode | ((controller: GameController<Options, State, Action, GameSummary>) => ReactNode);
}

/** Keeps the definition's type parameters, which `forwardRef` would lose. */
type GameFrameComponent = <O, S, A, M extends Summary, E extends GameEvent, C extends string>(
  props: GameFrameProps<O, S, A, M, E, C> & { ref?: Ref<NoInfer<PuzzleHandle<O, S, A, M>>> },
) => ReactElement;

/** Checks a definition, and puts its look in a box of its shape. */
function fitted(definition: DefinitionOf): DefinitionOf {
  const { canvas, fillsStage } = defineGame(definition);
  const aspectRatio = canvas && (() => canvas.width / canvas.height);
  return fillsStage ? definition : { aspectRatio, ...definition, Board: FittedBoard };
}

/** The frame of the built-in games, round a game of your own. */
export const GameFrame = /* @__PURE__ */ forwardRef<
  GameHandle<unknown, unknown, unknown>,
  GameFrameProps<unknown, unknown, unknown>
>(function GameFrame({ definition, options, children, ...props }, ref) {
  const { Board, canvas } = definition ?? {};
  const layout = (Board || canvas) && typeof children !== 'function' ? children : undefined;

  function look(controller: ControllerOf): ReactNode {
    if (typeof children === 'function') return children(controller);
    if (Board) return <Board controller={controller} />;
    return canvas ? <GameCanvas controller={controller} {...canvas} /> : children;
  }

  return (
    <LookContext.Provider value={look}>
      <Frame
        definition={useMemo(() => fitted(definition), [definition])}
        features={standardFeatures([
          ownCommands,
          holds,
          keyHelp,
          timedProps,
          ...REAL_TIME_FEATURES,
          ...PUZZLE_FEATURES,
        ])}
        options={options}
        props={{ ...props, children: layout }}
        handle={ref}
      />
    </LookContext.Provider>
  );
}) as GameFrameComponent;
