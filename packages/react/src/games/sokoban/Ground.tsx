import type { Size } from '@gamelets/core';
import type { SokobanState } from '@gamelets/core/sokoban';
import { memo, type ReactElement } from 'react';
import { placeOf } from '../../boards/geometry';
import { cellsOf, patchesOver, type Area } from './area';
import type { Draw } from './pieces';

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

interface GroundProps {
  readonly state: SokobanState;
  readonly area: Area;
  readonly draw: Draw;
}

/** The floor, goals and walls of at least `area`. */
export function Ground({ state, area, draw }: GroundProps): ReactElement[] {
  const isWhole = area.rows === state.rows && area.columns === state.columns;
  const patches = isWhole ? [area] : patchesOver(state, area);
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
