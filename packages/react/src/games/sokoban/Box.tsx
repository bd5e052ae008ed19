import { memo } from 'react';
import { useTranslation } from '../../frame/puzzle/svg';
import { CELL, STUCK_MARK } from './art';
import { paint, type Draw } from './pieces';

interface BoxProps {
  readonly column: number;
  readonly row: number;
  readonly isOnGoal: boolean;
  readonly isStuck: boolean;
  readonly draw: Draw;
}

/** Hundreds may be in view, and a move changes one at most. */
export const Box = /* @__PURE__ */ memo(function Box({
  column,
  row,
  isOnGoal,
  isStuck,
  draw,
}: BoxProps) {
  const translate = useTranslation();
  return (
    <g
      data-part="box"
      data-on-goal={isOnGoal || undefined}
      data-stuck={isStuck || undefined}
      {...translate(column * CELL, row * CELL)}
    >
      {draw(isOnGoal ? 'boxOnGoal' : 'box')}
      {isStuck && paint(STUCK_MARK)}
    </g>
  );
});
