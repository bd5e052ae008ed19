import { memo, type ReactElement } from 'react';
import { placesOf, type Area } from '../games/sokoban/area';
import type { Draw } from '../games/sokoban/pieces';

interface PiecesProps extends Pick<Area, 'left' | 'top' | 'columns'> {
  /** Row by row. As text, it compares by value. */
  readonly symbols: string;
  readonly draw: Draw;
}

/** Back to front: each piece, the part that colours it, and the symbols that have it. */
const LAYERS = [
  ['goal', 'goal', '.*+'],
  ['wall', 'wall', '#'],
  ['box', 'box', '$'],
  ['boxOnGoal', 'box', '*'],
  ['player', 'player', '@+'],
] as const;

/** A patch of the board in the game's art. A stroke redraws only the patches that it changes. */
export const Pieces = /* @__PURE__ */ memo(function Pieces({
  left,
  top,
  columns,
  symbols,
  draw,
}: PiecesProps): ReactElement {
  return (
    <>
      {LAYERS.map(([piece, part, wanted]) => {
        const places = placesOf(wanted, symbols, { left, top, columns });
        return (
          places.length > 0 && (
            <g key={piece} data-part={part} data-on-goal={piece === 'boxOnGoal' || undefined}>
              {draw(piece, places, piece === 'player' ? 'down' : undefined)}
            </g>
          )
        );
      })}
    </>
  );
});
