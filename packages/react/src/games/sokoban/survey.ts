import type { SokobanState } from '@gamelets/core/sokoban';
import { findStuckBoxes } from '@gamelets/core/internal/games/sokoban/deadlocks';

/** What the picture and the words both need to know of the boxes. */
export interface Survey {
  /** How many are on goals. */
  readonly placed: number;
  readonly stuck: ReadonlySet<number>;
  /** One more than the index of the box on each cell, or 0. */
  readonly boxNumbers: Uint16Array;
}

let latest: { boxes: readonly number[]; survey: Survey } | undefined;

/** Asked for several times a move, and worked out once a push. */
export function surveyBoxes(state: SokobanState): Survey {
  const { boxes, squares } = state;
  if (latest?.boxes !== boxes) {
    const boxNumbers = new Uint16Array(squares.length);
    let placed = 0;
    boxes.forEach((cell, index) => {
      boxNumbers[cell] = index + 1;
      if (squares[cell] === 'goal') placed++;
    });
    latest = { boxes, survey: { placed, stuck: new Set(findStuckBoxes(state)), boxNumbers } };
  }
  return latest.survey;
}
