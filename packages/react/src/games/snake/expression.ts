import type { SnakeState } from '@gamelets/core/snake';
import type { Kit } from './artist';
import { STUNNED, WIDEST_MOUTH } from './brushes';
import { ACROSS, DOWN, sideToward, xOf, yOf } from './sides';

/** How far a pupil strays, and how near food must be for the mouth to open, in cells. */
const GAZE_REACH = 0.09;
const MOUTH_OPEN_CELLS = 2.6;
/** This much of the way to a new look is left after a millisecond. */
const EASING = 0.98;
/** The share of a step that the head takes to swing round a corner. */
const SWING = 0.5;

/** The golden apple if there is one, or else the nearest food. */
function targetFoodOf(state: SnakeState): number | undefined {
  const { body, food, extraFood = [], golden } = state;
  const distance = (cell: number): number =>
    Math.hypot(xOf(state, cell) - xOf(state, body[0]), yOf(state, cell) - yOf(state, body[0]));
  const cells = [food ?? [], extraFood].flat().map(({ cell }) => cell);
  const [nearest] = cells.sort((a, b) => distance(a) - distance(b));
  return golden && !(distance(nearest) < MOUTH_OPEN_CELLS) ? golden.cell : nearest;
}

/** Swings the head round corners, turns the eyes to the food and opens the mouth before it. */
export function createExpression({
  scene,
  pose,
}: Kit): (state: SnakeState, progress: number, elapsedMs: number, isBiting: boolean) => void {
  let seen: SnakeState | undefined;
  let craving: number | undefined;
  let gape = 0;

  return (state, progress, elapsedMs, isBiting) => {
    const { body } = state;
    if (state !== seen) craving = targetFoodOf(state);
    seen = state;
    if (pose.face === STUNNED) return;

    const side = pose.turns;
    const bend = ((sideToward(state, body[2], body[1]) - side + 5) % 4) - 1;
    pose.turns += bend * Math.max(0, 1 - progress / SWING);

    const ease = elapsedMs && !scene.isStill ? 1 - EASING ** elapsedMs : 1;
    const across = craving === undefined ? 0 : xOf(state, craving) - xOf(state, body[0]);
    const down = craving === undefined ? 0 : yOf(state, craving) - yOf(state, body[0]);
    const distance = Math.hypot(across, down) || Infinity;
    pose.gazeX += ((GAZE_REACH * across) / distance - pose.gazeX) * ease;
    pose.gazeY += ((GAZE_REACH * down) / distance - pose.gazeY) * ease;

    const isAhead = distance < MOUTH_OPEN_CELLS && across * ACROSS[side] + down * DOWN[side] >= 0;
    gape += (Number(isAhead || isBiting) - gape) * ease;
    pose.face = Math.round(gape * WIDEST_MOUTH);
  };
}
