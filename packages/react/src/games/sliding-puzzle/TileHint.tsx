import type { Direction } from '@gamelets/core';
import type { SlidingPuzzleState } from '@gamelets/core/sliding-puzzle';
import type { ReactElement } from 'react';
import { HintArrow } from '../../boards/HintArrow';
import { gapOf } from './moves';
import { TILE } from './Tile';

/** From the gap to the tile that would move in each direction. */
const TO_TILE = { up: [0, 1], down: [0, -1], left: [1, 0], right: [-1, 0] };

interface TileHintProps {
  readonly state: SlidingPuzzleState;
  readonly direction: Direction;
}

/** An arrow on the tile to move next. */
export function TileHint({ state, direction }: TileHintProps): ReactElement {
  const [x, y] = gapOf(state).map((at, axis) => (at + TO_TILE[direction][axis] + 0.5) * TILE);
  return <HintArrow x={x} y={y} radius={22} direction={direction} />;
}
