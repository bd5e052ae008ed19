import type { Player } from '../../player/contract';
import type { GameTypes } from '../../player/game-types';
import { listen, together } from '../../player/listen';
import { shownState, shownStatus } from '../../player/state';
import { ghostOf, type Ghost } from '../ghost';
import type { Images } from '../useImages';
import { isOpaque, watchColors } from './colors';

interface Look<Sprite extends string> {
  readonly images: Images<Sprite>;
  readonly isClassic: boolean;
  /** Whether the player asked for reduced motion. */
  readonly isStill: boolean;
  /** Whether the stage shows through the canvas. An opaque one is quicker. */
  readonly isSeeThrough: boolean;
}

export interface Scene<
  Color extends string,
  Sprite extends string,
  S = unknown,
> extends Look<Sprite> {
  readonly context: CanvasRenderingContext2D;
  /** Device pixels for each unit of the board. */
  readonly scale: number;
  readonly colors: Readonly<Record<Color, string>>;
  /** Where a challenge's rival was at this moment, to be drawn as a ghost. */
  rival?(): Ghost<S> | undefined;
}

/**
 * Draws a state, `progress` of the way to the next tick and `elapsedMs` after the last drawing.
 * `events` happened since then. True asks for more frames, for a closing animation once the game has ended.
 */
export type Painter<S, Event = unknown> = (
  state: S,
  progress: number,
  elapsedMs: number,
  events: readonly Event[],
) => boolean | void;

/** How one game is drawn. */
export interface Artist<S, Color extends string, Sprite extends string, Event = unknown> {
  /** Each is read from the CSS variable `--_<name>`. */
  readonly colors: readonly Color[];
  /** For a board of cells: whole pixels a cell, and no frames between steps unless it glides. */
  readonly isGrid?: boolean;
  /** The colours that fill the board. With none, what it leaves undrawn shows the stage. */
  readonly ground?: readonly Color[];
  /** Called again for a new game, size or colour, so a painter may cache freely. */
  createPainter(scene: Scene<Color, Sprite, S>): Painter<S, Event>;
}

/** Below this, rounding a cell down would waste too much of the stage. */
const MIN_WHOLE_CELL_PX = 6;

/**
 * A desynchronized canvas spares the main thread a paint at each frame. Android and ChromeOS may
 * draw one straight to the screen, where a redraw flickers.
 */
function contextOf(canvas: HTMLCanvasElement, alpha: boolean): CanvasRenderingContext2D | null {
  const { userAgent, maxTouchPoints } = navigator;
  // A large Android tablet calls itself a Linux desktop.
  const isAndroid = /Android/.test(userAgent) || (/Linux/.test(userAgent) && maxTouchPoints > 0);
  const desynchronized = !alpha && !isAndroid && !/CrOS/.test(userAgent);
  return canvas.getContext('2d', { alpha, desynchronized });
}

/** WebKit leaves page zoom out of its ratio. The field's outline, one device pixel wide, has it in. */
function pixelRatioOf(field: Element, view: Window): number {
  const hairline = parseFloat(getComputedStyle(field).outlineWidth) || 1;
  return Math.max(view.devicePixelRatio, 1 / hairline);
}

export interface Renderer {
  /** Draws the present state again. */
  paint(): void;
  stop(): void;
}

/**
 * Keeps a canvas of `width` × `height` units fitted, sharp and drawn. A canvas is opaque or not for
 * good, so `replaceCanvas` is asked for the other kind when the ground's colours need it.
 */
export function startRenderer<T extends GameTypes, Color extends string, Sprite extends string>(
  canvas: HTMLCanvasElement,
  player: Player<T>,
  artist: Artist<T['state'], Color, Sprite, T['event']>,
  [width, height]: readonly [number, number],
  look: Look<Sprite>,
  replaceCanvas?: (isSeeThrough: boolean) => void,
): Renderer {
  const { clock } = player;
  const surface = canvas.parentElement as HTMLElement;
  const view = canvas.ownerDocument.defaultView ?? window;
  const colorWatch = watchColors(surface, artist.colors, fit);
  let painter: Painter<T['state'], T['event']> | undefined;
  const events: T['event'][] = [];
  let fitted = '';
  let closingFrame = 0;

  function paint(elapsedMs = 0): void {
    cancelAnimationFrame(closingFrame);
    const { isSeen } = player.getState();
    const state = shownState(player.getState());
    const hasEnded = player.game.summary(state).outcome !== 'playing';
    const wantsMore = painter?.(
      state,
      hasEnded || !clock.isSmooth ? 1 : clock.progress(),
      elapsedMs,
      events,
    );
    events.length = 0;
    if (wantsMore && hasEnded && isSeen && !clock.isRunning()) {
      const sinceMs = performance.now();
      closingFrame = requestAnimationFrame(() => paint(performance.now() - sinceMs));
    }
  }

  function rival(): Ghost<T['state']> | undefined {
    return ghostOf(player.getState());
  }

  function fit(): void {
    const ratio = pixelRatioOf(surface, view);
    const room = ratio * Math.min(surface.clientWidth / width, surface.clientHeight / height);
    const scale = artist.isGrid && room > MIN_WHOLE_CELL_PX ? Math.floor(room) : room;
    const colors = colorWatch.read();
    const isSeeThrough = !artist.ground?.every((name) => isOpaque(colors[name]));
    if (isSeeThrough !== look.isSeeThrough) return replaceCanvas?.(isSeeThrough);
    const key = JSON.stringify([scale, ratio, colors]);
    const context = scale > 0 && key !== fitted && contextOf(canvas, isSeeThrough);
    if (!context) return;
    fitted = key;
    canvas.style.width = `${(canvas.width = Math.ceil(width * scale)) / ratio}px`;
    canvas.style.height = `${(canvas.height = Math.ceil(height * scale)) / ratio}px`;
    painter = artist.createPainter({ ...look, context, scale, colors, rival });
    paint();
  }

  /** With a new painter, and so with none of the layers that the last one had cached. */
  function startAfresh(): void {
    fitted = '';
    fit();
  }

  const observer = new view.ResizeObserver(fit);
  try {
    // This box also changes with the pixel ratio, as when a window moves to another screen.
    observer.observe(surface, { box: 'device-pixel-content-box' });
  } catch {
    observer.observe(surface);
  }
  clock.isSmooth =
    player.getState().pace.runsByItself && !(artist.isGrid && (look.isStill || look.isClassic));
  const stopListening = together(
    clock.onFrame(paint),
    listen(canvas, 'contextrestored', startAfresh),
    player.onSignal((signal) => {
      if (signal.type === 'newRun') {
        startAfresh();
      } else if (signal.type === 'events') {
        events.push(...signal.events);
        if (!clock.isRunning()) paint();
      }
    }),
    player.subscribe((after, before) => {
      if (shownStatus(after) !== shownStatus(before)) fit();
      if (shownState(after) !== shownState(before) && !clock.isRunning()) paint();
    }),
  );

  return {
    paint: () => paint(),
    stop() {
      stopListening();
      observer.disconnect();
      colorWatch.stop();
      cancelAnimationFrame(closingFrame);
    },
  };
}
