import type { Summary } from '@gamelets/core';
import type { Player } from '../../player/contract';
import type { GameTypes } from '../../player/game-types';
import { together } from '../../player/listen';
import { shownState } from '../../player/state';
import { ghostOf, type Ghost } from '../ghost';
import { startRenderer, type Artist, type Renderer } from './renderer';

/** A game's look, as a drawing. */
export interface CanvasLook<State, GameSummary extends Summary = Summary> {
  /** The board's width, in the units that `draw` uses. */
  readonly width: number;
  /** Its height, in the same units. */
  readonly height: number;
  /**
   * Draws on a cleared canvas, whose fill and stroke are the theme's text colour. `previous` is the
   * state before the last tick, and `progress` runs from 0 to 1 until the next. `rival` is set in a
   * challenge.
   */
  draw(
    context: CanvasRenderingContext2D,
    state: State,
    previous: State,
    progress: number,
    extras: { readonly rival?: Ghost<State, GameSummary> },
  ): void;
}

const NO_LOOK = { images: {}, isClassic: false, isStill: false, isSeeThrough: true };

/** Keeps a canvas drawn by a plain `draw` function. */
export function startPlainRenderer<T extends GameTypes>(
  canvas: HTMLCanvasElement,
  player: Player<T>,
  { width, height, draw }: CanvasLook<T['state'], T['summary']>,
): Renderer {
  let previous = shownState(player.getState());
  const stopFollowing = player.subscribe((after, before) => {
    const isOtherGame =
      after.run.setup !== before.run.setup || after.show?.name !== before.show?.name;
    const hasJumped = isOtherGame || (after.show !== before.show && !player.clock.isRunning());
    const hasStepped = after.run.ticks !== before.run.ticks || after.show !== before.show;
    const hasMoved = !after.pace.runsByItself && after.run !== before.run;
    if (hasJumped) previous = shownState(after);
    else if (hasStepped || hasMoved) previous = shownState(before);
  });
  const artist: Artist<T['state'], 'text', never> = {
    colors: ['text'],
    createPainter:
      ({ context, scale, colors }) =>
      (state, progress) => {
        context.clearRect(0, 0, context.canvas.width, context.canvas.height);
        context.save();
        context.scale(scale, scale);
        context.fillStyle = context.strokeStyle = colors.text;
        try {
          draw(context, state, previous, progress, { rival: ghostOf(player.getState()) });
        } finally {
          context.restore();
        }
      },
  };
  const { paint, stop } = startRenderer(canvas, player, artist, [width, height], NO_LOOK);
  return { paint, stop: together(stopFollowing, stop) };
}
