import { givenOptions, parseDirectionAction } from '../../checks';
import type { Game, Summary } from '../../game';
import { DIRECTIONS, neighbour, type Direction } from '../../grid';
import { withStepper } from '../../replay/stepper';
import { MAX_SIDE, readLevel, type Board, type SokobanLevel } from './level';
import type { SokobanAction, SokobanState } from './state';
import { boxesStepper } from './stepper';

export type { SokobanAction, SokobanState };

/** How a game of Sokoban is set up. */
export interface SokobanOptions {
  /** The board, up to 256×256. Default: the campaign's first level. */
  readonly level?: SokobanLevel;
}

/** Sokoban's figures. Its score is `moves`. */
export interface SokobanSummary extends Summary {
  /** Steps taken, pushes among them. */
  readonly moves: number;
  /** Steps that pushed a box. */
  readonly pushes: number;
}

/** What a move did: a step on its own, or a push that left a box on `cell`. */
export type SokobanEvent =
  | { readonly type: 'step' }
  | { readonly type: 'push'; readonly isOnGoal: boolean; readonly cell: number };

export const DEFAULT_LEVEL = `#######
#     #
# $ $ #
#  $  #
# . . #
# .  @#
#######`;

const NO_BOX = -1;

function readOptions(options: SokobanOptions = {}): Board {
  const { level = DEFAULT_LEVEL } = givenOptions(options, ['level']);
  return readLevel(level);
}

// A cache that spares a search through thousands of boxes at each move. It is a sparse set: an
// entry counts only if `boxes` agrees with it, so old entries need no clearing.
let indexedBoxes: readonly number[] | undefined;
let indexAtCell: Uint16Array;

function findBox(boxes: readonly number[], cell: number): number {
  if (boxes !== indexedBoxes) {
    indexAtCell ??= new Uint16Array(MAX_SIDE * MAX_SIDE);
    for (let box = 0; box < boxes.length; box++) indexAtCell[boxes[box]] = box;
    indexedBoxes = boxes;
  }
  return boxes[indexAtCell[cell]] === cell ? indexAtCell[cell] : NO_BOX;
}

function withBoxAt(boxes: readonly number[], box: number, cell: number): readonly number[] {
  const pushed = boxes.slice();
  pushed[box] = cell;
  if (boxes === indexedBoxes) {
    indexAtCell[cell] = box;
    indexedBoxes = pushed;
  }
  return pushed;
}

function move(state: SokobanState, facing: Direction): SokobanState {
  const { rows, columns, squares } = state;
  let { boxes, pushes, outcome } = state;
  const player = neighbour(state, state.player, facing);
  if (squares[player] === 'wall') return state;

  const box = findBox(boxes, player);
  if (box !== NO_BOX) {
    const beyond = neighbour(state, player, facing);
    if (squares[beyond] === 'wall' || findBox(boxes, beyond) !== NO_BOX) return state;
    boxes = withBoxAt(boxes, box, beyond);
    pushes++;
    if (squares[beyond] === 'goal' && boxes.every((cell) => squares[cell] === 'goal')) {
      outcome = 'won';
    }
  }
  // Each field is named, since a spread would make a move several times slower.
  return { rows, columns, squares, boxes, player, facing, moves: state.moves + 1, pushes, outcome };
}

function events(before: SokobanState, _: SokobanAction, after: SokobanState): SokobanEvent[] {
  if (after.moves === before.moves) return [];
  if (after.pushes === before.pushes) return [{ type: 'step' }];
  const cell = neighbour(after, after.player, after.facing);
  return [{ type: 'push', isOnGoal: after.squares[cell] === 'goal', cell }];
}

const rules: Game<SokobanOptions, SokobanState, SokobanAction, SokobanSummary, SokobanEvent> = {
  id: 'sokoban',
  rulesVersion: 1,
  best: 'lowest',
  setup: (options) => ({ level: readOptions(options).text }),
  init(options) {
    const { text, ...board } = readOptions(options);
    return { ...board, facing: 'down', moves: 0, pushes: 0, outcome: 'playing' };
  },
  reduce: (state, action) =>
    state.outcome === 'playing' && action?.type === 'move' && DIRECTIONS.includes(action.direction)
      ? move(state, action.direction)
      : state,
  parseAction: (input) => parseDirectionAction('move', input),
  summary: ({ outcome, moves, pushes }) => ({ outcome, score: moves, moves, pushes }),
  events,
};

/** The rules of Sokoban. */
export const sokoban = /* @__PURE__ */ withStepper(rules, boxesStepper);
