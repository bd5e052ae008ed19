import { neighbour } from '../../grid';
import type { Reducing, Stepper } from '../../replay/stepper';
import type { SokobanAction, SokobanState } from './state';

/** Fewer boxes are quick to copy. */
const MIN_KEPT_BOXES = 256;
const NO_BOX = -1;

/**
 * Keeps a crowd of boxes in place, and shows the reducer those on the two cells ahead. A challenge
 * may bring its own level, and copying 60,000 boxes at each of its pushes would freeze the page.
 */
export function boxesStepper(
  game: Reducing<SokobanState, SokobanAction>,
  first: SokobanState,
): Stepper<SokobanState, SokobanAction> | undefined {
  if (first.boxes.length < MIN_KEPT_BOXES) return undefined;
  const { squares } = first;
  const boxes = [...first.boxes];
  const boxAt = new Int32Array(squares.length).fill(NO_BOX);
  boxes.forEach((cell, box) => (boxAt[cell] = box));
  let strays = boxes.filter((cell) => squares[cell] !== 'goal').length;
  let shown = first;

  function push(from: number, to: number): void {
    boxes[boxAt[from]] = to;
    boxAt[to] = boxAt[from];
    boxAt[from] = NO_BOX;
    if (squares[from] === 'goal') strays++;
    if (squares[to] === 'goal') strays--;
  }

  return {
    apply(action) {
      const ahead = neighbour(shown, shown.player, action.direction);
      const beyond = neighbour(shown, ahead, action.direction);
      const before = { ...shown, boxes: [ahead, beyond].filter((cell) => boxAt[cell] > NO_BOX) };
      const next = game.reduce(before, action);
      if (next === before) return false;
      if (next.pushes > before.pushes) push(ahead, beyond);
      // The reducer calls it a win when the box that it sees is on a goal.
      shown = next.outcome === 'won' && strays > 0 ? { ...next, outcome: 'playing' } : next;
      return true;
    },
    glimpse: () => shown,
    state: () => ({ ...shown, boxes: [...boxes] }),
  };
}
