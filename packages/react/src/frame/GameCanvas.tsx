import type { Summary } from '@gamelets/core';
import { useEffect, useRef, type ReactElement } from 'react';
import { startPlainRenderer, type CanvasLook } from '../boards/canvas/plain-artist';
import type { Renderer } from '../boards/canvas/renderer';
import { useLatest } from '../parts/hooks';
import type { TypesOf } from '../player/game-types';
import { playerOf } from './controller';
import type { GameController } from './types';

/** The props of `<GameCanvas>`. */
export interface GameCanvasProps<
  Options,
  State,
  Action,
  GameSummary extends Summary = Summary,
> extends CanvasLook<State, GameSummary> {
  /** The game to draw. */
  readonly controller: GameController<Options, State, Action, GameSummary>;
}

/** A sharp canvas that fits its parent, and is drawn outside React whenever the game moves. */
export function GameCanvas<O, S, A, M extends Summary>({
  controller,
  width,
  height,
  draw,
}: GameCanvasProps<O, S, A, M>): ReactElement {
  const player = playerOf<TypesOf<O, S, A, M>>(controller);
  const canvas = useRef<HTMLCanvasElement>(null);
  const renderer = useRef<Renderer>(undefined);
  const latestDraw = useLatest(draw);

  useEffect(() => {
    // Without it there is no layout, as in a host's unit tests, and nothing to draw.
    if (!canvas.current || !window.ResizeObserver) return;
    const look: CanvasLook<S, M> = {
      width,
      height,
      draw: (...args) => latestDraw.current(...args),
    };
    renderer.current = startPlainRenderer(canvas.current, player, look);
    return renderer.current.stop;
  }, [player, width, height, latestDraw]);
  useEffect(() => renderer.current?.paint(), [draw]);

  return (
    <div data-part="field">
      <canvas ref={canvas} aria-hidden />
    </div>
  );
}
