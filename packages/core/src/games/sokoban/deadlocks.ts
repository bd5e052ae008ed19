import type { SokobanSquare } from './level';
import type { SokobanState } from './state';

type Position = Pick<SokobanState, 'squares' | 'columns' | 'boxes'>;

// What a cell offers a box. A box on a dead cell can reach no goal even with the board to itself.
const BLOCKED = 0;
const DEAD = 1;
const LIVE = 2;
const GOAL = 3;

const grounds = new WeakMap<readonly SokobanSquare[], Uint8Array>();

/** Finds the live cells by pulling a box away from every goal. */
function surveyGround({ squares, columns }: Omit<Position, 'boxes'>): Uint8Array {
  const ground = new Uint8Array(squares.length);
  const live: number[] = [];
  squares.forEach((square, cell) => {
    if (square === 'floor') ground[cell] = DEAD;
    if (square !== 'goal') return;
    ground[cell] = GOAL;
    live.push(cell);
  });
  const offsets = [-columns, columns, -1, 1];
  for (const cell of live) {
    for (const offset of offsets) {
      if (ground[cell + offset] !== DEAD || !ground[cell + 2 * offset]) continue;
      ground[cell + offset] = LIVE;
      live.push(cell + offset);
    }
  }
  return ground;
}

/** The cells from which a box could reach no goal, even with the board to itself. */
export function findDeadCells(board: Omit<Position, 'boxes'>): number[] {
  return [...surveyGround(board)].flatMap((ground, cell) => (ground === DEAD ? cell : []));
}

/** Starts with every box frozen and thaws each that could move, until none is left that can. */
function findFrozen({ boxes, columns }: Position, ground: Uint8Array): Uint8Array {
  const isFrozen = new Uint8Array(ground.length);
  for (let index = 0; index < boxes.length; index++) isFrozen[boxes[index]] = 1;
  const canSlide = (a: number, b: number): boolean =>
    ground[a] > BLOCKED &&
    ground[b] > BLOCKED &&
    !isFrozen[a] &&
    !isFrozen[b] &&
    (ground[a] > DEAD || ground[b] > DEAD);

  const unsure = boxes.slice();
  while (unsure.length > 0) {
    const box = unsure.pop()!;
    if (!isFrozen[box]) continue;
    if (!canSlide(box - 1, box + 1) && !canSlide(box - columns, box + columns)) continue;
    isFrozen[box] = 0;
    if (isFrozen[box - 1]) unsure.push(box - 1);
    if (isFrozen[box + 1]) unsure.push(box + 1);
    if (isFrozen[box - columns]) unsure.push(box - columns);
    if (isFrozen[box + columns]) unsure.push(box + columns);
  }
  return isFrozen;
}

/**
 * The cells of boxes that are off goals and on a dead square or frozen. Any at all proves the
 * position lost; none proves nothing.
 */
export function findStuckBoxes(state: Position): number[] {
  const ground = grounds.get(state.squares) ?? surveyGround(state);
  grounds.set(state.squares, ground);
  const isFrozen = findFrozen(state, ground);
  return state.boxes.filter((box) => ground[box] < LIVE || (ground[box] === LIVE && isFrozen[box]));
}
