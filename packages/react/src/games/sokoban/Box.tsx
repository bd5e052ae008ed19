import { memo } from 'react';
import { useSvgPosition } from '../../boards/svg';
import { CELL, STUCK_MARK } from './art';
import { paint, type Draw } from './pieces';

interface BoxProps {
  readonly cell: number;
  readonly column: number;
  readonly row: number;
  readonly isOnGoal: boolean;
  readonly isStuck: boolean;
  readonly draw: Draw;
}

/** A hundred may be in view, and a move changes one at most. */
export const Box = /* @__PURE__ */ memo(function Box({
  cell,
  column,
  row,
  isOnGoal,
  isStuck,
  draw,
}: BoxProps) {
  const translate = useSvgPosition();
  return (
    <g
      data-part="box"
      data-cell={cell}
      data-on-goal={isOnGoal || undefined}
      data-stuck={isStuck || undefined}
      {...translate(column * CELL, row * CELL)}
    >
      {draw(isOnGoal ? 'boxOnGoal' : 'box')}
      {isStuck && paint(STUCK_MARK)}
    </g>
  );
});
