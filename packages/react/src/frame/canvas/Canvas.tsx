import { useEffect, useRef, useState, type ReactElement, type RefObject } from 'react';
import type { GameTypes } from '../../player/game-types';
import { useReducedMotion } from '../environment';
import type { Frame } from '../frame';
import { useImages } from '../useImages';
import { startRenderer, type Artist } from './renderer';

interface CanvasProps<T extends GameTypes, Color extends string, Sprite extends string> {
  readonly frame: Frame<T>;
  readonly artist: Artist<T['state'], Color, Sprite, T['event']>;
  /** The board's size, in the artist's units. */
  readonly width: number;
  readonly height: number;
  readonly sprites?: { readonly [Name in Sprite]?: string };
  readonly label: string;
  /** Gets the element round the canvas, which covers the whole stage. */
  readonly field: RefObject<HTMLDivElement | null>;
}

/** A built-in game's board on canvas, drawn from the player outside React. */
export function Canvas<T extends GameTypes, Color extends string, Sprite extends string>({
  frame: { player, props },
  artist,
  width,
  height,
  sprites,
  label,
  field,
}: CanvasProps<T, Color, Sprite>): ReactElement {
  const canvas = useRef<HTMLCanvasElement>(null);
  const images = useImages(sprites, player.report);
  const isStill = useReducedMotion();
  const isClassic = props.theme === 'classic';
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
