import type { Summary } from '@gamelets/core';
import type { Engine } from '../../store/engine-types';
import type { Images } from '../useImages';
import { watchColors } from './colors';

interface Look<Sprite extends string> {
  readonly images: Images<Sprite>;
  readonly isClassic: boolean;
  /** Whether the player asked for reduced motion. */
  readonly isStill: boolean;
}

export interface Scene<Color extends string, Sprite extends string> extends Look<Sprite> {
  readonly context: CanvasRenderingContext2D;
  /** Device pixels for each unit of the kit's `shape`. */
  readonly scale: number;
  readonly colors: Readonly<Record<Color, string>>;
}

/**
 * Draws a state, `progress` of the way to the next tick and `elapsedMs` after the last drawing.
 * True asks for more frames, for a closing animation once the game has ended.
 */
export type Painter<S> = (state: S, progress: number, elapsedMs: number) => boolean | void;

/** How one game is drawn. */
export interface Artist<S, Color extends string, Sprite extends string> {
  /** Each is read from the CSS variable `--_<name>`. */
  readonly colors: readonly Color[];
  /** For a board of cells: whole pixels a cell, and no frames between steps unless it glides. */
  readonly isGrid?: boolean;
  /** Called again whenever the size or a colour changes, so a painter may cache freely. */
  createPainter(scene: Scene<Color, Sprite>): Painter<S>;
}

/** Below this, rounding a cell down would waste too much of the stage. */
const MIN_WHOLE_CELL_PX = 6;

/**
 * A desynchronized canvas spares the main thread a paint at each frame. Android and ChromeOS may
 * draw one straight to the screen, where a redraw flickers.
 */
function contextOf(canvas: HTMLCanvasElement): CanvasRenderingContext2D | null {
  const desynchronized = !/Android|CrOS/.test(navigator.userAgent);
  return canvas.getContext('2d', { alpha: false, desynchronized });
}

/** Keeps a canvas fitted, sharp and drawn. Returns its clean-up. */
export function mountCanvas<
  O,
  S,
  A,
  M extends Summary,
  Color extends string,
  Sprite extends string,
>(
  canvas: HTMLCanvasElement,
  engine: Engine<O, S, A, M>,
  artist: Artist<S, Color, Sprite>,
  [width, height]: readonly [number, number],
  look: Look<Sprite>,
): () => void {
  const { clock } = engine;
  const surface = canvas.parentElement as HTMLElement;
  const view = canvas.ownerDocument.defaultView ?? window;
  const colorWatch = watchColors(surface, artist.colors, fit);
  let painter: Painter<S> | undefined;
  let fitted = '';
  let closingFrame = 0;

  function paint(elapsedMs = 0): void {
    cancelAnimationFrame(closingFrame);
    const { state, summary, isSeen } = engine.getState();
    const hasEnded = summary.outcome !== 'playing';
    const wantsMore = painter?.(
      state,
      hasEnded || !clock.isSmooth ? 1 : clock.progress(),
      elapsedMs,
    );
    if (wantsMore && hasEnded && isSeen && !clock.isRunning()) {
      const sinceMs = performance.now();
      closingFrame = requestAnimationFrame(() => paint(performance.now() - sinceMs));
    }
  }

  function fit(): void {
    const ratio = view.devicePixelRatio;
    const room = ratio * Math.min(surface.clientWidth / width, surface.clientHeight / height);
    const scale = artist.isGrid && room > MIN_WHOLE_CELL_PX ? Math.floor(room) : room;
    const colors = colorWatch.read();
    const key = JSON.stringify([scale, ratio, colors]);
    const context = scale > 0 && key !== fitted && contextOf(canvas);
    if (!context) return;
    fitted = key;
    canvas.style.width = `${(canvas.width = Math.ceil(width * scale)) / ratio}px`;
    canvas.style.height = `${(canvas.height = Math.ceil(height * scale)) / ratio}px`;
    painter = artist.createPainter({ ...look, context, scale, colors });
    paint();
  }

  const observer = new view.ResizeObserver(fit);
  try {
    // This box also changes with the pixel ratio, as when a window moves to another screen.
    observer.observe(surface, { box: 'device-pixel-content-box' });
  } catch {
    observer.observe(surface);
  }
  clock.isSmooth = !(artist.isGrid && (look.isStill || look.isClassic));
  clock.onFrame = paint;
  const unsubscribe = engine.subscribe((after, before) => {
    if (after.status !== before.status) fit();
    if (after.state !== before.state && !clock.isRunning()) paint();
  });

  return () => {
    unsubscribe();
    observer.disconnect();
    colorWatch.stop();
    cancelAnimationFrame(closingFrame);
    clock.onFrame = undefined;
  };
}
