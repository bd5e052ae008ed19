import type { SokobanState } from '@gamelets/core/sokoban';
import type { ReactElement } from 'react';
import { cellsOf, type Area } from './area';
import { Box } from './Box';
import type { Draw } from './pieces';
import { surveyBoxes } from './survey';

export interface BoxesProps {
  readonly state: SokobanState;
  readonly areas: readonly Area[];
  readonly draw: Draw;
}

/** The boxes in `areas`, each an element of its own. */
export function Boxes({ state, areas, draw }: BoxesProps): ReactElement[] {
  const { columns, squares } = state;
  const { boxNumbers, stuck } = surveyBoxes(state);
  return (
    areas
      .flatMap((area) => cellsOf(state, area).flat())
      .filter((cell) => boxNumbers[cell])
      // Boxes keep their order in the page, so that each glides from where it was.
      .sort((a, b) => boxNumbers[a] - boxNumbers[b])
      .map((cell) => (
        <Box
          key={boxNumbers[cell]}
          cell={cell}
          column={cell % columns}
          row={Math.floor(cell / columns)}
          isOnGoal={squares[cell] === 'goal'}
          isStuck={stuck.has(cell)}
          draw={draw}
        />
      ))
  );
}
