import { useSyncExternalStore, type SVGAttributes } from 'react';
import type { Point } from '../../input/pointer';

type Translation = (x: number, y: number) => Pick<SVGAttributes<SVGElement>, 'style' | 'transform'>;

const byStyle: Translation = (x, y) => ({ style: { transform: `translate(${x}px,${y}px)` } });
const byAttribute: Translation = (x, y) => ({ transform: `translate(${x} ${y})` });
const never = () => (): void => {};

/**
 * Props that place an SVG element. Safari animates only the style, while a strict CSP blocks a
 * style that came from the server, so it is an attribute until hydration.
 */
export function useTranslation(): Translation {
  return useSyncExternalStore(
    never,
    () => byStyle,
    () => byAttribute,
  );
}

/** A place in the window, in the units of an SVG's `viewBox`. */
export function toUserSpace(svg: SVGSVGElement | null, { x, y }: Point): Point {
  return new DOMPoint(x, y).matrixTransform(svg?.getScreenCTM()?.inverse());
}
