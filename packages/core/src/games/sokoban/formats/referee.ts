import type { Board } from '../level';

/**
 * Gives a function that plays letters on `board` and returns them up to the win, with capitals for
 * pushes, or undefined if a move is blocked or the win never comes. Unlike the reducer it takes
 * constant time a move and none to start again, so a file's reading time follows its size.
 */
export function createReferee(board: Board): (letters: string) => string | undefined {
  const { squares, columns } = board;
  const offsets: Record<string, number | undefined> = { l: -1, u: -columns, r: 1, d: columns };
  const firstBoxes = new Set(board.boxes);
  const isOffGoal = (cell: number): boolean => squares[cell] !== 'goal';
  const firstOffGoal = board.boxes.filter(isOffGoal).length;

  return (letters) => {
    const changes = new Map<number, boolean>();
    const hasBox = (cell: number): boolean => changes.get(cell) ?? firstBoxes.has(cell);
    const played: string[] = [];
    let { player } = board;
    let offGoal = firstOffGoal;
    for (const letter of letters.toLowerCase()) {
      const offset = offsets[letter];
      if (!offset || squares[player + offset] === 'wall') return undefined;
      player += offset;
      if (!hasBox(player)) {
        played.push(letter);
        continue;
      }
      const beyond = player + offset;
      if (squares[beyond] === 'wall' || hasBox(beyond)) return undefined;
      changes.set(player, false).set(beyond, true);
      played.push(letter.toUpperCase());
      offGoal += Number(isOffGoal(beyond)) - Number(isOffGoal(player));
      if (offGoal === 0) return played.join('');
    }
    return undefined;
  };
}
