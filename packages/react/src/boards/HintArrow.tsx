import type { Direction } from '@gamelets/core';
import type { ReactElement } from 'react';
import { QUARTER_TURNS } from './geometry';

interface HintArrowProps {
  /** Its centre and radius, in the SVG's units. */
  readonly x: number;
  readonly y: number;
  readonly radius: number;
  readonly direction: Direction;
}

export function HintArrow({ x, y, radius, direction }: HintArrowProps): ReactElement {
  const transform = `translate(${x} ${y}) scale(${radius / 12}) rotate(${QUARTER_TURNS[direction] * 90})`;
  return (
    <g data-part="hint" data-direction={direction} transform={transform}>
      <circle r="12" />
      <path d="M0 6V-6M-5-1l5-5 5 5" />
    </g>
  );
}
