import { checkNames, parseDirectionAction } from '../../checks';
import type { Game, Outcome, Summary } from '../../game';
import { DIRECTIONS, neighbour, type Direction, type Size } from '../../grid';
import { readLevel, type Board, type SokobanLevel, type SokobanSquare } from './level';

/** How a game of Sokoban is set up. */
export interface SokobanOptions {
  /** The board, up to 256×256. Default: the campaign's first level. */
  readonly level?: SokobanLevel;
}

/** A position in Sokoban. Cells are numbered `row * columns + column`. */
export interface SokobanState extends Size {
  /** What each cell is; the same array for the whole game. */
  readonly squares: readonly SokobanSquare[];
  /** The boxes' cells. A box keeps its index as it moves. */
  readonly boxes: readonly number[];
  /** The player's cell. */
  readonly player: number;
  /** The direction of the last move. */
  readonly facing: Direction;
  /** Steps taken, pushes among them. */
  readonly moves: number;
  /** Steps that pushed a box. */
  readonly pushes: number;
  /** Whether the game goes on. */
  readonly outcome: Outcome;
}

/** One step, which pushes a box if one is in the way. */
export interface SokobanAction {
  readonly type: 'move';
  readonly direction: Direction;
}

/** Sokoban's figures. Its score is `moves`. */
export interface SokobanSummary extends Summary {
  /** Steps taken, pushes among them. */
  readonly moves: number;
  /** Steps that pushed a box. */
  readonly pushes: number;
}

export const DEFAULT_LEVEL = `#######
#     #
# $ $ #
#  $  #
# . . #
# .  @#
#######`;

function readOptions(options: SokobanOptions = {}): Board {
  checkNames(options, ['level']);
  const { level = DEFAULT_LEVEL } = options;
  return readLevel(level);
}

function move(state: SokobanState, facing: Direction): SokobanState {
  const { squares } = state;
  const player = neighbour(state, state.player, facing);
  if (squares[player] === 'wall') return state;
  const moves = state.moves + 1;
  const box = state.boxes.indexOf(player);
  if (box < 0) return { ...state, player, facing, moves };

  const beyond = neighbour(state, player, facing);
  if (squares[beyond] === 'wall' || state.boxes.includes(beyond)) return state;
  const boxes = state.boxes.slice();
  boxes[box] = beyond;
  const isWon = squares[beyond] === 'goal' && boxes.every((cell) => squares[cell] === 'goal');
  const outcome = isWon ? 'won' : 'playing';
  return { ...state, boxes, player, facing, moves, pushes: state.pushes + 1, outcome };
}

/** The rules of Sokoban. */
export const sokoban: Game<SokobanOptions, SokobanState, SokobanAction, SokobanSummary> = {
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
};
