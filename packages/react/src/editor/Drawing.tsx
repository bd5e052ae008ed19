import { useEffect, useRef, type ReactElement } from 'react';
import { placeOf } from '../boards/geometry';
import { toUserSpace } from '../boards/svg';
import { areaAround, cellsOf, patchesOver, type Area } from '../games/sokoban/area';
import { CELL } from '../games/sokoban/art';
import { useConfig, usePlayer } from '../parts/context';
import { usePlayerState } from '../parts/hooks';
import { deadSquaresOf } from './dead-squares';
import { drawByPointer } from './draw-input';
import { clampCell, cursor, shownGrid, zoom } from './drawing-state';
import { Pieces } from './Pieces';
import type { EditorState, EditorTypes } from './types';
import { useDraw } from './useDraw';
import { verdictOf } from './verdict';

/** Odd, so that a view begins on a whole square. */
export const ZOOMED_SIDE = 11;

function viewOf(state: EditorState): Area {
  const [grid, centre] = [shownGrid(state), zoom.of(state)];
  const side = centre === undefined ? Infinity : ZOOMED_SIDE;
  return areaAround(grid, clampCell(grid, centre ?? 0), side, side);
}

/** The squares to mark, each kind as one path. */
function marksOf(state: EditorState): Record<'problems' | 'dead' | 'cursor', string> {
  const [grid, verdict] = [shownGrid(state), verdictOf(state)];
  const pathOf = (cells: readonly number[], shape: string): string =>
    cells.map((cell) => `M${placeOf(grid, cell).map((at) => at * CELL)}${shape}`).join('');
  const problems = verdict.status === 'invalid' ? verdict.problems : [];
  const faulty = problems.flatMap(({ row, column = 0 }) =>
    row === undefined ? [] : row * grid.columns + column,
  );
  return {
    problems: pathOf(faulty, 'm2 2h36v36h-36z'),
    dead: pathOf(deadSquaresOf(state), 'm14 14 12 12m0-12-12 12'),
    cursor: pathOf([clampCell(grid, cursor.of(state))], 'm1 1h38v38h-38z'),
  };
}

export function Drawing(): ReactElement {
  const editor = usePlayer<EditorTypes>();
  const { t } = useConfig();
  const [grid, view, marks] = [
    usePlayerState(shownGrid),
    usePlayerState(viewOf),
    usePlayerState(marksOf),
  ];
  const { rows, columns, symbols } = grid;
  const draw = useDraw();
  const svg = useRef<SVGSVGElement>(null);

  useEffect(() => {
    const field = svg.current?.parentElement;
    if (!field) return;
    return drawByPointer(editor, field, (point) => {
      const { x, y } = toUserSpace(svg.current, point);
      const area = viewOf(editor.getState());
      const cells = cellsOf(shownGrid(editor.getState()), area);
      return cells[Math.floor(y / CELL) - area.top]?.[Math.floor(x / CELL) - area.left];
    });
  }, [editor]);

  const lines = (count: number, line: (at: number) => string): string =>
    Array.from({ length: count + 1 }, (_, index) => line(index * CELL)).join('');
  return (
    <div data-part="field">
      <svg
        ref={svg}
        data-part="drawing"
        width={view.columns * CELL * 3}
        height={view.rows * CELL * 3}
        viewBox={[view.left, view.top, view.columns, view.rows]
          .map((length) => length * CELL)
          .join(' ')}
        role="img"
        aria-label={t('editor.board', { rows, columns })}
      >
        <rect data-part="floor" width={columns * CELL} height={rows * CELL} />
        <path
          data-part="grid-lines"
          d={
            lines(rows, (y) => `M0 ${y}h${columns * CELL}`) +
            lines(columns, (x) => `M${x} 0v${rows * CELL}`)
          }
        />
        {patchesOver(grid, view).map((patch) => (
          <Pieces
            key={`${patch.left} ${patch.top}`}
            {...patch}
            symbols={cellsOf(grid, patch)
              .flat()
              .map((cell) => symbols[cell])
              .join('')}
            draw={draw}
          />
        ))}
        <path data-part="dead-squares" d={marks.dead} />
        <path data-part="cursor" d={marks.cursor} />
        <path data-part="problem-squares" d={marks.problems} />
      </svg>
    </div>
  );
}
