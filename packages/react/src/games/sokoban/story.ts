import type { SokobanState as State } from '@gamelets/core/sokoban';
import type { GameStep } from '../../features/share';
import { stretchesOf } from '../../features/share/row';

function homeCount({ boxes, squares }: State): number {
  return boxes.filter((cell) => squares[cell] === 'goal').length;
}

/** A square for each stretch of moves: a box came home, one left its goal, pushes, or only walking. */
export function tellStory(steps: Iterable<GameStep<State>>): string {
  const squares = stretchesOf([...steps]).map((stretch) => {
    const [{ before }, { after }] = [stretch[0], stretch[stretch.length - 1]];
    const gain = homeCount(after) - homeCount(before);
    if (gain !== 0) return gain > 0 ? '🟩' : '🟥';
    return after.pushes > before.pushes ? '🟨' : '⬜';
  });
  return `📦${squares.join('')}`;
}
