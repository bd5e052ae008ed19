import { memo, useState } from 'react';
import { useTranslation } from '../../frame/puzzle/svg';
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

/** Hundreds may be in view, and a move changes one at most. */
export const Box = /* @__PURE__ */ memo(function Box({
  cell,
  column,
  row,
  isOnGoal,
  isStuck,
  draw,
}: BoxProps) {
  const translate = useTranslation();
  // It is drawn where it first stood, and has a transform only away from there, since a browser
  // paints and layers each transformed element apart.
  const [first] = useState([column, row] as const);
  const [across, down] = [column - first[0], row - first[1]];
  return (
    <g
      data-part="box"
      data-cell={cell}
      data-on-goal={isOnGoal || undefined}
      data-stuck={isStuck || undefined}
      {...((across !== 0 || down !== 0) && translate(across * CELL, down * CELL))}
    >
      {draw(isOnGoal ? 'boxOnGoal' : 'box', [first])}
      {isStuck && paint(STUCK_MARK, [first])}
    </g>
  );
});
