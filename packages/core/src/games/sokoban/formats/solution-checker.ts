import type { Board } from '../level';

const LETTERS = 'lurdLURD';

/**
 * Gives a function that plays letters on `board` and returns them up to the win, with capitals for
 * pushes, or undefined if a move is blocked or the win never comes. Unlike the reducer it takes
 * constant time a move and none to start again, so a file's reading time follows its size.
 */
export function createSolutionChecker(board: Board): (letters: string) => string | undefined {
  const { squares, columns } = board;
  const offsets = [-1, -columns, 1, columns];
  const hasBox = new Uint8Array(squares.length);
  for (const cell of board.boxes) hasBox[cell] = 1;
  const isOffGoal = (cell: number): boolean => squares[cell] !== 'goal';
  const firstOffGoal = board.boxes.filter(isOffGoal).length;

  /** Adds to `flipped` each cell that a box leaves or enters. */
  function play(letters: string, flipped: number[]): string | undefined {
    const played: string[] = [];
    let { player } = board;
    let offGoal = firstOffGoal;
    for (let index = 0; index < letters.length; index++) {
      const way = LETTERS.indexOf(letters[index]) % offsets.length;
      if (way < 0 || squares[player + offsets[way]] === 'wall') return undefined;
      player += offsets[way];
      if (!hasBox[player]) {
        played.push(LETTERS[way]);
        continue;
      }
      const beyond = player + offsets[way];
      if (squares[beyond] === 'wall' || hasBox[beyond]) return undefined;
      hasBox[player] = 0;
      hasBox[beyond] = 1;
      flipped.push(player, beyond);
      played.push(LETTERS[way + offsets.length]);
      offGoal += Number(isOffGoal(beyond)) - Number(isOffGoal(player));
      if (offGoal === 0) return played.join('');
    }
    return undefined;
  }

  return (letters) => {
    const flipped: number[] = [];
    const solution = play(letters, flipped);
    for (const cell of flipped) hasBox[cell] ^= 1;
    return solution;
  };
}
