import type { Outcome } from '../../game';
import type { Direction, Size } from '../../grid';
import type { SokobanSquare } from './level';

/** A position in Sokoban. Cells are numbered `row * columns + column`. */
export interface SokobanState extends Size {
  /** What each cell is; the same array for the whole game. */
  readonly squares: readonly SokobanSquare[];
  /** The boxes' cells. A box keeps its index as it moves. */
  readonly boxes: readonly number[];
  /** The player's cell. */
  readonly player: number;
  /** The direction of the last move. */
  readonly facing: Direction;
  /** Steps taken, pushes among them. */
  readonly moves: number;
  /** Steps that pushed a box. */
  readonly pushes: number;
  /** Whether the game goes on. */
  readonly outcome: Outcome;
}

/** One step, which pushes a box if one is in the way. */
export interface SokobanAction {
  readonly type: 'move';
  readonly direction: Direction;
}
