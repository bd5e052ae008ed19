import type { Summary } from '@gamelets/core';
import { useEffect, useRef, type DOMAttributes, type ReactElement } from 'react';
import { useEngineState } from '../../store/hooks';
import { useReducedMotion } from '../environment';
import type { Host } from '../useHost';
import { useImages } from '../useImages';
import { mountCanvas, type Artist } from './mount';

interface CanvasProps<
  O,
  S,
  A,
  M extends Summary,
  T,
  Color extends string,
  Sprite extends string,
> extends DOMAttributes<Element> {
  readonly host: Host<O, S, A, M, T>;
  readonly artist: Artist<S, Color, Sprite>;
  readonly sprites?: { readonly [Name in Sprite]?: string };
  readonly label: string;
}

/** A board on canvas, drawn from the store outside React. The handlers cover the whole stage. */
export function Canvas<O, S, A, M extends Summary, T, Color extends string, Sprite extends string>({
  host,
  artist,
  sprites,
  label,
  ...handlers
}: CanvasProps<O, S, A, M, T, Color, Sprite>): ReactElement {
  const { engine, kit, props } = host;
  const canvas = useRef<HTMLCanvasElement>(null);
  const images = useImages(sprites, engine.report);
  const isStill = useReducedMotion();
  const shape = useEngineState(engine, ({ state }) => kit.shape(state));
  const { theme } = props;

  useEffect(() => {
    // Without it there is no layout, as in a host's unit tests, and nothing to draw.
    if (!canvas.current || !window.ResizeObserver) return;
    return mountCanvas(canvas.current, engine, artist, shape, {
      images,
      isStill,
      isClassic: theme === 'classic',
    });
  }, [engine, artist, shape, images, isStill, theme]);

  return (
    <div data-part="field" {...handlers}>
      <canvas ref={canvas} role="img" aria-label={label} />
    </div>
  );
}
