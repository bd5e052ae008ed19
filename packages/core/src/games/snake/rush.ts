import { NO_CELL } from '../../grid';
import type { Dice } from '../../random';
import { drawFreeCell, markTaken, restock, type Meal } from './food';
import type { SnakeState } from './state';

export const GOLDEN_POINTS = 5;
const GOLDEN_STEPS = 30;
const APPLES_PER_GOLDEN = 5;
const QUICKENING_MS = 2;
const FASTEST_TICK_MS = 75;

function ageGolden(state: SnakeState, eaten?: Meal): SnakeState {
  const { golden } = state;
  if (!golden) return state;
  // On a crowded board, the cell that it leaves may be the room that an apple was waiting for.
  if (eaten === 'golden' || golden.stepsLeft === 1) return restock({ ...state, golden: null });
  return { ...state, golden: { ...golden, stepsLeft: golden.stepsLeft - 1 } };
}

/** A new golden apple takes the place of one that is still there. */
function bringGolden(state: SnakeState): SnakeState {
  const random: Dice = [...state.internal.random];
  const cell = drawFreeCell(random, markTaken(state));
  if (cell === NO_CELL) return state;
  const golden = { cell, stepsLeft: GOLDEN_STEPS, steps: GOLDEN_STEPS };
  return { ...state, golden, internal: { ...state.internal, random } };
}

function afterApple(state: SnakeState): SnakeState {
  const apples = (state.internal.apples ?? 0) + 1;
  // A game that starts faster than the limit keeps its pace.
  const tickMs = Math.min(state.tickMs, Math.max(FASTEST_TICK_MS, state.tickMs - QUICKENING_MS));
  const next = restock({ ...state, tickMs, internal: { ...state.internal, apples } });
  return apples % APPLES_PER_GOLDEN === 0 ? bringGolden(next) : next;
}

/** The rest of a step in rush, once the snake has moved and eaten. */
export function advanceRush(state: SnakeState, eaten?: Meal): SnakeState {
  const aged = ageGolden(state, eaten);
  return eaten && eaten !== 'golden' ? afterApple(aged) : aged;
}
