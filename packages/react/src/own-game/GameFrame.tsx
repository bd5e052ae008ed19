import type { GameEvent, Summary } from '@gamelets/core';
import { forwardRef, useMemo, type ReactElement, type ReactNode, type Ref } from 'react';
import { SHARED_FEATURES } from '../features/shared';
import type { GameDefinition } from '../frame/definition';
import { FrameView } from '../frame/FrameView';
import type { GameProps } from '../frame/props';
import { useFrame } from '../frame/useFrame';
import type { RealTimeIntent } from '../input/commands';
import type { BlockedEvent, GameController, GameHandle, PuzzleHandle } from '../player/types';
import { Board } from './Board';
import { defineGame, withDefaults } from './definition';

type Intent = Exclude<RealTimeIntent, 'options'> | 'undo' | 'redo' | 'restart';

/** The props of `<GameFrame>`. */
export interface GameFrameProps<
  Options,
  State,
  Action,
  GameSummary extends Summary = Summary,
  Event extends GameEvent = GameEvent,
  Control extends string = string,
> extends Omit<
  GameProps<
    NoInfer<Options>,
    NoInfer<State>,
    NoInfer<Action>,
    NoInfer<GameSummary>,
    NoInfer<Control> | Intent,
    NoInfer<Event> | BlockedEvent
  >,
  'autoPlay' | 'messages'
> {
  /** Replaces any of the frame's strings, or of the definition's. */
  messages?: Partial<Record<string, string>>;
  /** From `defineGame`. */
  definition: GameDefinition<Options, State, Action, GameSummary, Event, Control>;
  /** The game's options. They are compared by value, and a change begins a new game. */
  options?: NoInfer<Options>;
  /** The board. It fills a box of the definition's aspect ratio. */
  children?:
    ReactNode | ((controller: GameController<Options, State, Action, GameSummary>) => ReactNode);
}

/** Keeps the definition's type parameters, which `forwardRef` would lose. */
type GameFrameComponent = <O, S, A, M extends Summary, E extends GameEvent, C extends string>(
  props: GameFrameProps<O, S, A, M, E, C> & { ref?: Ref<NoInfer<PuzzleHandle<O, S, A, M>>> },
) => ReactElement;

/** The frame of the built-in games, round a game of your own. */
export const GameFrame = /* @__PURE__ */ forwardRef<
  GameHandle<unknown, unknown, unknown>,
  GameFrameProps<unknown, unknown, unknown>
>(function GameFrame({ definition: given, options, children, ...props }, ref) {
  const definition = useMemo(() => withDefaults(defineGame(given)), [given]);
  const frame = useFrame(definition, options ?? {}, props, ref);
  return (
    <FrameView frame={frame} features={SHARED_FEATURES}>
      <Board frame={frame}>
        {typeof children === 'function' ? children(frame.controller) : children}
      </Board>
    </FrameView>
  );
}) as GameFrameComponent;
