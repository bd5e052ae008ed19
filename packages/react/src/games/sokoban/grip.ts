import type { SokobanState } from '@gamelets/core/sokoban';
import type { Point } from '../../input/pointer';

/** A box that the player holds, for as long as the position stays `state`. */
export interface Grip {
  readonly state: SokobanState;
  readonly box: number;
  /** During a drag: where the pointer is, in squares from the board's corner, and the cell there. */
  readonly place?: Point;
  readonly over?: number;
}
