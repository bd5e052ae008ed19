import type { Size } from '@gamelets/core';
import type { SokobanState } from '@gamelets/core/sokoban';
import { memo, type ReactElement } from 'react';
import { placeOf } from '../../frame/geometry';
import { cellsOf, type Area } from './area';
import type { Draw } from './pieces';

/** A board that scrolls is drawn in patches of this side, so a move redraws next to nothing. */
const PATCH_SIDE = 6;

interface PatchProps extends Area, Pick<SokobanState, 'squares'> {
  readonly boardColumns: number;
  readonly piece: 'floor' | 'goal' | 'wall';
  readonly draw: Draw;
}

const Patch = /* @__PURE__ */ memo(function Patch({
  squares,
  boardColumns,
  piece,
  draw,
  ...area
}: PatchProps) {
  const board: Size = { rows: squares.length / boardColumns, columns: boardColumns };
  const covered = cellsOf(board, area)
    .flat()
    .filter((cell) => squares[cell] === piece || (squares[cell] === 'goal' && piece === 'floor'));
  return draw(
    piece,
    covered.map((cell) => placeOf(board, cell)),
  );
});

/** Where each patch begins, and how long it is, along one axis. */
function spansOver(
  start: number,
  length: number,
  whole: number,
): [start: number, length: number][] {
  const side = length < whole ? PATCH_SIDE : whole;
  const spans: [number, number][] = [];
  for (let at = start - (start % side); at < start + length; at += side) {
    spans.push([at, Math.min(side, whole - at)]);
  }
  return spans;
}

interface GroundProps {
  readonly state: SokobanState;
  readonly area: Area;
  readonly draw: Draw;
}

/** The floor, goals and walls of at least `area`. */
export function Ground({ state, area, draw }: GroundProps): ReactElement[] {
  const patches = spansOver(area.top, area.rows, state.rows).flatMap(([top, rows]) =>
    spansOver(area.left, area.columns, state.columns).map(([left, columns]) => ({
      left,
      top,
      rows,
      columns,
    })),
  );
  return (['floor', 'goal', 'wall'] as const).map((piece) => (
    <g key={piece} data-part={piece}>
      {patches.map((patch) => (
        <Patch
          key={`${patch.left} ${patch.top}`}
          {...patch}
          squares={state.squares}
          boardColumns={state.columns}
          piece={piece}
          draw={draw}
        />
      ))}
    </g>
  ));
}
