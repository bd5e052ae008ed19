import type { Direction } from '@gamelets/core';
import { boardLength } from '../geometry';

const SVG = 'http://www.w3.org/2000/svg';

export const VECTORS: Readonly<Record<Direction, readonly [x: number, y: number]>> = {
  up: [0, -1],
  down: [0, 1],
  left: [-1, 0],
  right: [1, 0],
};

/** One animation, in milliseconds and the board's units. */
export interface Motion {
  readonly keyframes: PropertyIndexedKeyframes;
  readonly duration: number;
  readonly delay?: number;
  readonly easing?: string;
}

/** A shape that is on the board for as long as its motion lasts. */
export interface Mark {
  readonly x: number;
  readonly y: number;
  readonly side: number;
  /** Half the side makes it a circle. */
  readonly cornerRadius: number;
  readonly style: Partial<Pick<CSSStyleDeclaration, 'fill' | 'stroke' | 'strokeWidth'>>;
}

/** A board, as its effects see it. It holds them to the reader's and the theme's wishes. */
export interface Scene {
  readonly board: SVGElement;
  /** The classic theme gets no marks, and should get no flourishes. */
  readonly isClassic: boolean;
  /** Moves a part of the board in place of its last motion, unless motion is reduced. */
  move(part: Element | null, motion: Motion): void;
  /** Draws a mark centred on `x` and `y`. Under reduced motion it only fades. */
  mark(mark: Mark, motion: Motion): void;
}

/** A place or a shift on the board, for a style. */
export function cssPoint(x: number, y: number): string {
  return `${boardLength(x)} ${boardLength(y)}`;
}

/** Keyframes that go along a vector by each distance in turn. */
export function along([x, y]: readonly [number, number], distances: readonly number[]): string[] {
  return distances.map((distance) => cssPoint(x * distance, y * distance));
}

export function createScene(
  board: SVGElement,
  running: Set<Animation>,
  { isClassic, isStill }: { readonly isClassic: boolean; readonly isStill: boolean },
): Scene {
  function run(element: Element, { keyframes, ...timing }: Motion, onEnd?: () => void): void {
    const animation = element.animate(keyframes, { easing: 'ease-out', ...timing });
    running.add(animation);
    animation.onfinish = animation.oncancel = () => {
      running.delete(animation);
      onEnd?.();
    };
  }

  return {
    board,
    isClassic,
    move(part, motion) {
      if (!part || isStill) return;
      // Under a held key they would pile up, and each costs the browser at every frame.
      for (const earlier of running) {
        if ((earlier.effect as KeyframeEffect).target === part) earlier.cancel();
      }
      run(part, motion);
    },
    mark({ x, y, side, cornerRadius, style }, motion) {
      const layer = board.querySelector('[data-part=effects]');
      // One mark of a size to a place, so that a held key can't make it flash.
      const isTaken = layer?.querySelector(`[x="${x - side / 2}"][y="${y - side / 2}"]`);
      if (!layer || isClassic || isTaken) return;
      const shape = layer.appendChild(board.ownerDocument.createElementNS(SVG, 'rect'));
      const box = { x: x - side / 2, y: y - side / 2, width: side, height: side, rx: cornerRadius };
      for (const [name, value] of Object.entries(box)) shape.setAttribute(name, String(value));
      Object.assign(shape.style, style, { opacity: 0, transformOrigin: cssPoint(x, y) });
      const keyframes = isStill ? { opacity: motion.keyframes.opacity } : motion.keyframes;
      run(shape, { ...motion, keyframes }, () => shape.remove());
    },
  };
}
