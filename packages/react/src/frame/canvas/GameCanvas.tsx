import type { Summary } from '@gamelets/core';
import { useEffect, useRef, type ReactElement } from 'react';
import { playerOf } from '../../player/controller';
import type { TypesOf } from '../../player/game-types';
import { shownState } from '../../player/state';
import type { GameController } from '../../player/types';
import { useLatest } from '../hooks';
import { startRenderer, type Artist, type Renderer } from './renderer';

/** The props of `<GameCanvas>`. */
export interface GameCanvasProps<Options, State, Action, GameSummary extends Summary = Summary> {
  /** The game to draw. */
  readonly controller: GameController<Options, State, Action, GameSummary>;
  /** The board's width, in the units that `draw` uses. */
  readonly width: number;
  /** Its height, in the same units. */
  readonly height: number;
  /**
   * Draws on a cleared canvas, whose fill and stroke are the theme's text colour. `previous` is the
   * state before the last tick, and `progress` runs from 0 to 1 until the next.
   */
  draw(context: CanvasRenderingContext2D, state: State, previous: State, progress: number): void;
}

const NO_LOOK = { images: {}, isClassic: false, isStill: false, isSeeThrough: true };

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
    let previous = shownState(player.getState());
    const stopFollowing = player.subscribe((after, before) => {
      const isOtherGame =
        after.run.setup !== before.run.setup || after.mode.kind !== before.mode.kind;
      const hasJumped = isOtherGame || (after.mode !== before.mode && !player.clock.isRunning());
      const hasStepped = after.run.ticks !== before.run.ticks || after.mode !== before.mode;
      const hasMoved = !player.game.tickMs && after.run !== before.run;
      if (hasJumped) previous = shownState(after);
      else if (hasStepped || hasMoved) previous = shownState(before);
    });
    const artist: Artist<S, 'text', never> = {
      colors: ['text'],
      createPainter:
        ({ context, scale, colors }) =>
        (state, progress) => {
          context.clearRect(0, 0, context.canvas.width, context.canvas.height);
          context.save();
          context.scale(scale, scale);
          context.fillStyle = context.strokeStyle = colors.text;
          try {
            latestDraw.current(context, state, previous, progress);
          } finally {
            context.restore();
          }
        },
    };
    const started = startRenderer(canvas.current, player, artist, [width, height], NO_LOOK);
    renderer.current = started;
    return () => {
      stopFollowing();
      started.stop();
    };
  }, [player, width, height, latestDraw]);
  useEffect(() => renderer.current?.paint(), [draw]);

  return (
    <div data-part="field">
      <canvas ref={canvas} aria-hidden />
    </div>
  );
}
