import { GameError, type Direction, type Game, type Outcome, type Summary } from '@gamelets/core';
import { nextInteger, seedRandom, type Random } from '@gamelets/core/random';

export const SIDE = 4;
const WINNING_VALUE = 2048;
const FOUR_ONE_IN = 10;
export const DIRECTIONS: readonly Direction[] = ['up', 'down', 'left', 'right'];

export interface Tile {
  /** Stays the same as the tile slides, so that a board can animate it. */
  readonly id: number;
  readonly value: number;
  readonly cell: number;
}

export interface State {
  readonly tiles: readonly Tile[];
  /** The tiles that the last move merged away, each at the cell where it went. */
  readonly merged: readonly Tile[];
  readonly score: number;
  readonly outcome: Outcome;
  readonly nextId: number;
  readonly random: Random;
}

type Options = { readonly seed?: string | number };
export type Action = { readonly type: 'slide'; readonly direction: Direction };
type Event = { readonly type: 'slide' } | { readonly type: 'merge'; readonly value: number };

/** The cell of a line that is `depth` cells from the edge that tiles slide to. */
function cellOf(direction: Direction, line: number, depth: number): number {
  const along = direction === 'up' || direction === 'left' ? depth : SIDE - 1 - depth;
  return direction === 'left' || direction === 'right' ? line * SIDE + along : along * SIDE + line;
}

/** Slides every tile. Two alike become one new tile, which can't merge again in the same move. */
function slide(state: State, direction: Direction): State {
  const tiles: Tile[] = [];
  const merged: Tile[] = [];
  let { score, nextId } = state;
  for (let line = 0; line < SIDE; line++) {
    const waiting = Array.from({ length: SIDE }, (_, depth) =>
      state.tiles.find(({ cell }) => cell === cellOf(direction, line, depth)),
    ).filter((tile) => tile !== undefined);
    for (let depth = 0; waiting.length > 0; depth++) {
      const cell = cellOf(direction, line, depth);
      const isPair = waiting[0].value === waiting[1]?.value;
      const arrived = waiting.splice(0, isPair ? 2 : 1).map((tile) => ({ ...tile, cell }));
      if (isPair) {
        merged.push(...arrived);
        tiles.push({ id: nextId++, value: 2 * arrived[0].value, cell });
        score += 2 * arrived[0].value;
      } else {
        tiles.push(...arrived);
      }
    }
  }
  const isAsBefore = tiles.every(({ id, cell }) =>
    state.tiles.some((tile) => tile.id === id && tile.cell === cell),
  );
  return isAsBefore ? state : { ...state, tiles, merged, score, nextId };
}

function addTile(state: State): State {
  const free = [...Array(SIDE * SIDE).keys()].filter((cell) =>
    state.tiles.every((tile) => tile.cell !== cell),
  );
  const [place, afterPlace] = nextInteger(state.random, free.length);
  const [luck, random] = nextInteger(afterPlace, FOUR_ONE_IN);
  const tile = { id: state.nextId, value: luck === 0 ? 4 : 2, cell: free[place] };
  return { ...state, tiles: [...state.tiles, tile], nextId: state.nextId + 1, random };
}

function outcomeOf(state: State): Outcome {
  if (state.tiles.some(({ value }) => value >= WINNING_VALUE)) return 'won';
  return DIRECTIONS.some((way) => slide(state, way) !== state) ? 'playing' : 'lost';
}

function isAction(input: unknown): input is Action {
  const { type, direction } = Object(input);
  return type === 'slide' && DIRECTIONS.includes(direction);
}

export const rules: Game<Options, State, Action, Summary, Event> = {
  id: '2048',
  rulesVersion: 1,
  best: 'highest',
  // A setup with a seed gets a fresh one for each game.
  setup: ({ seed = 0 } = {}) => ({ seed: String(seed) }),
  init({ seed = 0 } = {}) {
    const random = seedRandom(seed);
    return addTile(
      addTile({ tiles: [], merged: [], score: 0, outcome: 'playing', nextId: 0, random }),
    );
  },
  reduce(state, action) {
    const slid =
      state.outcome === 'playing' && isAction(action) ? slide(state, action.direction) : state;
    if (slid === state) return state;
    const next = addTile(slid);
    return { ...next, outcome: outcomeOf(next) };
  },
  parseAction(input) {
    if (isAction(input)) return { type: 'slide', direction: input.direction };
    throw new GameError('invalid-action', 'An action must be a slide with a direction');
  },
  summary: ({ outcome, score }) => ({ outcome, score }),
  events: (_before, _action, { merged }) => [
    { type: 'slide' },
    ...merged
      .filter((_, index) => index % 2 === 0)
      .map(({ value }) => ({ type: 'merge', value: 2 * value }) as const),
  ],
};
