import type { ReactElement } from 'react';
import { placeOf } from '../../boards/geometry';
import { CELL } from './art';
import type { Draw } from './pieces';
import type { Grip } from './grip';

/** Large enough to be seen round a fingertip. */
const LIFTED_SCALE = 1.3;

/** The box that the player holds: its square, the square that it is over, and the box in the air. */
export function HeldBox({
  grip,
  draw,
}: {
  readonly grip: Grip;
  readonly draw: Draw;
}): ReactElement {
  const { state, box, over = -1, place } = grip;
  const outline = (cell: number, isLeft?: boolean): ReactElement => {
    const [column, row] = placeOf(state, cell);
    return (
      <rect
        data-part="grip"
        data-left={isLeft}
        x={column * CELL}
        y={row * CELL}
        width={CELL}
        height={CELL}
        rx="5"
      />
    );
  };
  return (
    <>
      {outline(box, place && true)}
      {over >= 0 && outline(over)}
      {place && (
        <g
          data-part="lifted"
          transform={`translate(${place.x * CELL} ${place.y * CELL}) scale(${LIFTED_SCALE})`}
        >
          {draw('box', [[-0.5, -0.5]])}
        </g>
      )}
    </>
  );
}
