import { sokoban, type SokobanAction, type SokobanState } from '@gamelets/core/sokoban';
import type { ReactElement } from 'react';
import { placeOf } from '../../boards/geometry';
import { HintArrow } from '../../boards/HintArrow';
import { CELL } from './art';

interface HintTrailProps {
  readonly state: SokobanState;
  /** A win from `state`. */
  readonly actions: readonly SokobanAction[];
}

/** The way to the next push, and an arrow on its box. */
export function HintTrail({ state, actions }: HintTrailProps): ReactElement {
  const centreOf = (cell: number): number[] =>
    placeOf(state, cell).map((square) => (square + 0.5) * CELL);
  const trail = [];
  let reached = state;
  for (const action of actions) {
    reached = sokoban.reduce(reached, action);
    if (reached.pushes > state.pushes) break;
    trail.push(centreOf(reached.player));
  }
  const [x, y] = centreOf(reached.player);
  return (
    <>
      <g data-part="trail">
        {trail.map(([cx, cy], step) => (
          <circle key={step} cx={cx} cy={cy} r={step === trail.length - 1 ? 6 : 3} />
        ))}
      </g>
      <HintArrow x={x} y={y} radius={12} direction={reached.facing} />
    </>
  );
}
