import type { GameEvent, Summary } from '@gamelets/core';
import { useEffect, useRef, useState, type ReactElement, type RefObject } from 'react';
import { useConfig, usePlayer } from '../../parts/context';
import type { TypesOf } from '../../player/game-types';
import { useReducedMotion } from '../useReducedMotion';
import { useImages } from '../useImages';
import { startRenderer, type Artist } from './renderer';

interface CanvasProps<State, Color extends string, Sprite extends string, Event extends GameEvent> {
  readonly artist: Artist<State, Color, Sprite, Event>;
  /** The board's size, in the artist's units. */
  readonly width: number;
  readonly height: number;
  readonly sprites?: { readonly [Name in Sprite]?: string };
  readonly label: string;
  /** Gets the element round the canvas, which covers the whole stage. */
  readonly field: RefObject<HTMLDivElement | null>;
}

/** A built-in game's board on canvas, drawn from the player outside React. */
export function Canvas<
  State,
  Color extends string,
  Sprite extends string,
  Event extends GameEvent,
>({
  artist,
  width,
  height,
  sprites,
  label,
  field,
}: CanvasProps<State, Color, Sprite, Event>): ReactElement {
  const player = usePlayer<TypesOf<unknown, State, unknown, Summary, Event>>();
  const canvas = useRef<HTMLCanvasElement>(null);
  const images = useImages(sprites, player.report);
  const isStill = useReducedMotion();
  const isClassic = useConfig().props.theme === 'classic';
  const [isSeeThrough, setIsSeeThrough] = useState(false);

  useEffect(() => {
    // Without it there is no layout, as in a host's unit tests, and nothing to draw.
    if (!canvas.current || !window.ResizeObserver) return;
    const look = { images, isStill, isClassic, isSeeThrough };
    return startRenderer(canvas.current, player, artist, [width, height], look, setIsSeeThrough)
      .stop;
  }, [player, artist, width, height, images, isStill, isClassic, isSeeThrough]);

  return (
    <div ref={field} data-part="field">
      <canvas key={String(isSeeThrough)} ref={canvas} role="img" aria-label={label} />
    </div>
  );
}
