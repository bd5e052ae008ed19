import { useSyncExternalStore, type SVGAttributes } from 'react';
import { placeIn, type Point } from '../input/pointer';
import { boardLength } from './geometry';

type Translation = (x: number, y: number) => Pick<SVGAttributes<SVGElement>, 'style' | 'transform'>;

const byStyle: Translation = (x, y) => ({
  style: { transform: `translate(${boardLength(x)},${boardLength(y)})` },
});
const byAttribute: Translation = (x, y) => ({ transform: `translate(${x} ${y})` });
const never = () => (): void => {};

/**
 * Props that place an SVG element. Safari animates only the style, while a strict CSP blocks a
 * style that came from the server, so it is an attribute until hydration.
 */
export function useSvgPosition(): Translation {
  return useSyncExternalStore(
    never,
    () => byStyle,
    () => byAttribute,
  );
}

/** A place in the window, in the units of an SVG's `viewBox`. With no layout, it is outside. */
export function toUserSpace(svg: SVGSVGElement | null, point: Point): Point {
  if (!svg?.clientWidth) return { x: -1, y: -1 };
  // `getScreenCTM` would do this, but only some browsers count CSS transforms in it.
  const { clientWidth, clientHeight } = svg;
  const box = svg.viewBox.baseVal;
  const scale = Math.min(clientWidth / box.width, clientHeight / box.height);
  const { x, y } = placeIn(svg, point);
  return {
    x: box.x + box.width / 2 + (x - clientWidth / 2) / scale,
    y: box.y + box.height / 2 + (y - clientHeight / 2) / scale,
  };
}
