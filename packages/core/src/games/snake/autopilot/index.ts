import { DIRECTIONS, NO_CELL } from '../../../grid';
import { roll, seedDice } from '../../../random';
import type { SnakeAction, SnakeState } from '../state';
import { Circuit } from './circuit';
import { cellsAround, safestStep } from './survival';
import { chooseTarget } from './target';
import { planWay, steerAlong } from './tour';

/** Makes a player of Snake: a function from a state to the actions to play before the next tick. */
export function createAutopilot(): (state: SnakeState) => SnakeAction[] {
  let arena = '';
  let target = NO_CELL;
  let chooseCell: CellChooser;
  return (state) => {
    // A turn that is already queued decides the next step.
    if (state.outcome !== 'playing' || !state.food || state.internal.turns.length > 0) return [];
    const shape = `${state.rows} ${state.columns} ${state.edges}`;
    if (shape !== arena) [arena, chooseCell] = [shape, createCellChooser(new Circuit(state))];

    target = chooseTarget(state, target);
    const cell = chooseCell(state, target);
    const direction = DIRECTIONS[cellsAround(state, state.body[0]).indexOf(cell)];
    return cell === NO_CELL || direction === state.direction ? [] : [{ type: 'turn', direction }];
  };
}

type CellChooser = (state: SnakeState, food: number) => number;

function follows(body: readonly number[], head: number, before: readonly number[]): boolean {
  if (body[0] !== head) return false;
  for (let part = 1; part < body.length; part++) if (body[part] !== before[part - 1]) return false;
  return true;
}

function createCellChooser(circuit: Circuit): CellChooser {
  const cells = circuit.next.length;
  const dice = seedDice('');
  let expected: { head: number; before: readonly number[] } | undefined;
  let way: number[] = [];
  let lastFood = NO_CELL;
  let hungrySteps = 0;

  return (state, food) => {
    const { body } = state;
    const isOnCourse = !!expected && follows(body, expected.head, expected.before);
    if (!isOnCourse || food !== lastFood) way = [];
    hungrySteps = food === lastFood ? hungrySteps + 1 : 0;
    lastFood = food;
    // Both ways of steering can go round in circles, and this is the sign of it.
    const isStarving = hungrySteps > 2 * cells;

    // Walls break the circuit, so a maze is played step by step.
    const isMaze = state.mode === 'maze';
    if (isMaze || (!isOnCourse && !circuit.fit(body))) {
      expected = undefined;
      // A risk is better than chasing the tail for ever.
      if (hungrySteps > 10 * cells && cellsAround(state, body[0]).includes(food)) return food;
      // Keeping to the circuit's exits soon leaves a body that fits it.
      return safestStep(state, food, (cell) =>
        isStarving
          ? cell === food || roll(dice, 2) === 0
          : isMaze || circuit.hasExit(body[0], cell),
      );
    }

    if (way.length === 0 && !isStarving) way = planWay(circuit, body, food);
    steerAlong(circuit, body, way);
    const place = circuit.next[circuit.placeOf(body[0])];
    expected = { head: place === circuit.placeOf(food) ? food : place, before: body };
    return expected.head;
  };
}
