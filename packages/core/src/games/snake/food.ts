import { NO_CELL } from '../../grid';
import { roll, type Dice } from '../../random';
import type { Food, SnakeFoodKind, SnakeState } from './state';

export type Meal = SnakeFoodKind | 'golden';

const START_LENGTH = 3;
const RUSH_PIECES = 3;
const GREEN_ONE_IN = 41;
const BLUE_ONE_IN = 5;
const WHITE_ONE_IN = 17;
const WHITE_ABOVE_LENGTH = 10;
const WHITE_SHRINK = 2;

/** Every piece on the board but a golden apple, oldest first. */
export function piecesOf({ food, extraFood = [] }: SnakeState): Food[] {
  return food ? [food, ...extraFood] : [];
}

export function foodAt({ food, extraFood, golden }: SnakeState, cell: number): Meal | undefined {
  if (cell === food?.cell) return food.kind;
  return cell === golden?.cell ? 'golden' : extraFood?.find((piece) => piece.cell === cell)?.kind;
}

export function lengthAfterEating(kind: Meal, length: number): number {
  if (kind === 'green') return START_LENGTH;
  return kind === 'white' ? length - WHITE_SHRINK : length + 1;
}

/** For each cell, 1 if anything is on it. */
export function markTaken(state: SnakeState): Uint8Array {
  const isTaken = new Uint8Array(state.rows * state.columns);
  for (const cell of state.body) isTaken[cell] = 1;
  for (const cell of state.walls ?? []) isTaken[cell] = 1;
  for (const { cell } of piecesOf(state)) isTaken[cell] = 1;
  if (state.golden) isTaken[state.golden.cell] = 1;
  return isTaken;
}

/** Draws among the free cells themselves, so it ends however full the board is. Else `NO_CELL`. */
export function drawFreeCell(dice: Dice, isTaken: Uint8Array): number {
  let freeCells = isTaken.length;
  for (let cell = 0; cell < isTaken.length; cell++) freeCells -= isTaken[cell];
  if (freeCells === 0) return NO_CELL;
  let drawn = roll(dice, freeCells);
  for (let cell = 0; cell <= drawn; cell++) drawn += isTaken[cell];
  return drawn;
}

function drawKind(dice: Dice, length: number): SnakeFoodKind {
  if (roll(dice, GREEN_ONE_IN) === 0) return 'green';
  if (roll(dice, BLUE_ONE_IN) === 0) return 'blue';
  return length > WHITE_ABOVE_LENGTH && roll(dice, WHITE_ONE_IN) === 0 ? 'white' : 'red';
}

/** Replaces the food under the head, as far as there is room. With none left, the game is won. */
export function restock(state: SnakeState): SnakeState {
  const { body, internal } = state;
  const isRush = state.mode === 'rush';
  const random: Dice = [...internal.random];
  const isTaken = markTaken(state);
  const pieces = piecesOf(state).filter(({ cell }) => cell !== body[0]);
  while (pieces.length < (isRush ? RUSH_PIECES : 1)) {
    const cell = drawFreeCell(random, isTaken);
    if (cell === NO_CELL) break;
    isTaken[cell] = 1;
    pieces.push({ cell, kind: internal.isMixed ? drawKind(random, body.length) : 'red' });
  }
  // The last free cell goes to plain food, which doesn't run out.
  if (pieces.length === 0 && state.golden) return restock({ ...state, golden: null });
  const [food = null, ...extraFood] = pieces;
  return {
    ...state,
    food,
    ...(isRush && { extraFood }),
    outcome: food ? 'playing' : 'won',
    internal: { ...internal, random },
  };
}
