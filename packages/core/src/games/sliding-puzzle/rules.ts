import {
  checkInteger,
  checkSeed,
  checkSize,
  givenOptions,
  parseDirectionAction,
  refuseOption,
} from '../../checks';
import { GameError } from '../../errors';
import type { Game, Outcome, Summary } from '../../game';
import { DIRECTIONS, NO_CELL, OPPOSITE, neighbour, type Direction, type Size } from '../../grid';
import { GAP, isSolvable, isSolved, shuffle } from './tiles';

/** How a sliding puzzle is set up. */
export interface SlidingPuzzleOptions {
  /** 2 to 20 tiles a side. Default: 4, or the square that `tiles` fills. */
  readonly size?: number | Size;
  /** Decides the shuffle. */
  readonly seed?: string | number;
  /** A board in place of a shuffle: row by row, 0 the gap. Solved is 1, 2, …, 0. */
  readonly tiles?: readonly number[];
}

/** A position of the sliding puzzle. */
export interface SlidingPuzzleState extends Size {
  /** Row by row, 0 the gap. */
  readonly tiles: readonly number[];
  /** Single-tile moves made. */
  readonly moves: number;
  /** Whether the game goes on. */
  readonly outcome: Outcome;
}

/** Slides the tile that can go in `direction` into the gap. */
export interface SlidingPuzzleAction {
  readonly type: 'move';
  readonly direction: Direction;
}

/** The sliding puzzle's figures. Its score is `moves`. */
export interface SlidingPuzzleSummary extends Summary {
  /** Single-tile moves made. */
  readonly moves: number;
}

/** A tile slid; `isHome` if that brought it to its own place. */
export interface SlidingPuzzleEvent {
  readonly type: 'slide';
  readonly tile: number;
  readonly isHome: boolean;
}

type SlidingPuzzleSetup = { size: Size } & ({ seed: string } | { tiles: number[] });

const MIN_SIDE = 2;
const MAX_SIDE = 20;
const DEFAULT_SIDE = 4;

/** The nearest allowed side, so that a wrong count is blamed on `tiles` and not on `size`. */
function squareSide(count: number): number {
  return Math.max(MIN_SIDE, Math.min(MAX_SIDE, Math.round(Math.sqrt(count))));
}

function checkTiles(tiles: readonly number[], size: Size): number[] {
  const count = size.rows * size.columns;
  if (tiles.length !== count) refuseOption('tiles.length', `${count} for this size`, tiles.length);
  const checked = Array.from(tiles, (tile, cell) => {
    if (tiles.indexOf(checkInteger(`tiles[${cell}]`, tile, 0, count - 1)) < cell) {
      refuseOption(`tiles[${cell}]`, 'a tile not used before', tile);
    }
    return tile;
  });
  if (!isSolvable(checked, size)) {
    throw new GameError('unsolvable-tiles', 'tiles are unsolvable: swap any two, but not the gap');
  }
  return checked;
}

function setup(options: SlidingPuzzleOptions = {}): SlidingPuzzleSetup {
  const given = givenOptions(options, ['size', 'seed', 'tiles']);
  const { tiles } = given;
  const seed = checkSeed(given.seed);
  if (tiles !== undefined && !Array.isArray(tiles)) refuseOption('tiles', 'an array', tiles);
  const { size: givenSize = tiles ? squareSide(tiles.length) : DEFAULT_SIDE } = given;
  const size = checkSize(givenSize, MIN_SIDE, MAX_SIDE);
  return tiles ? { size, tiles: checkTiles(tiles, size) } : { size, seed };
}

function position({ rows, columns }: Size, tiles: number[], moves: number): SlidingPuzzleState {
  return { rows, columns, tiles, moves, outcome: isSolved(tiles) ? 'won' : 'playing' };
}

function slide(state: SlidingPuzzleState, direction: Direction): SlidingPuzzleState {
  const gap = state.tiles.indexOf(GAP);
  const from = neighbour(state, gap, OPPOSITE[direction]);
  if (from === NO_CELL) return state;
  const tiles = state.tiles.slice();
  tiles[gap] = tiles[from];
  tiles[from] = GAP;
  return position(state, tiles, state.moves + 1);
}

/** The rules of the sliding puzzle. */
export const slidingPuzzle: Game<
  SlidingPuzzleOptions,
  SlidingPuzzleState,
  SlidingPuzzleAction,
  SlidingPuzzleSummary,
  SlidingPuzzleEvent
> = {
  id: 'sliding-puzzle',
  rulesVersion: 1,
  best: 'lowest',
  setup,
  init(options) {
    const board = setup(options);
    return position(
      board.size,
      'tiles' in board ? board.tiles : shuffle(board.size, board.seed),
      0,
    );
  },
  reduce: (state, action) =>
    state.outcome === 'playing' && action?.type === 'move' && DIRECTIONS.includes(action.direction)
      ? slide(state, action.direction)
      : state,
  parseAction: (input) => parseDirectionAction('move', input),
  summary: ({ outcome, moves }) => ({ outcome, score: moves, moves }),
  events(before, _, after) {
    const cell = before.tiles.indexOf(GAP);
    const tile = after.tiles[cell];
    return tile === GAP ? [] : [{ type: 'slide', tile, isHome: tile === cell + 1 }];
  },
};
