import fc from 'fast-check';
import { expect, test } from 'vitest';
import { flySnake } from '../../../test/snake';
import { TICK, check } from '../../../test/support';
import { cellsAround } from './autopilot/survival';
import { dropWall } from './maze';
import { snake } from './rules';

const side = fc.integer({ min: 5, max: 14 });
const mazes = fc.record({
  mode: fc.constant('maze'),
  size: fc.record({ rows: side, columns: side }),
  edges: fc.constantFrom('walls', 'wrap'),
  seed: fc.integer(),
});

const floorOf = ({ rows, columns, walls }) =>
  [...Array(rows * columns).keys()].filter((cell) => !walls.includes(cell));

function isConnected(state, cells) {
  const open = new Set(cells);
  const reached = new Set([cells[0]]);
  for (const cell of reached) {
    for (const next of cellsAround(state, cell)) if (open.has(next)) reached.add(next);
  }
  return reached.size === cells.length;
}

/** The cells that a king could reach from the head in three moves. */
function nearHead({ rows, columns, edges, body: [head] }) {
  const span = (centre, length) =>
    [-3, -2, -1, 0, 1, 2, 3]
      .map((by) => (edges === 'wrap' ? (centre + by + length) % length : centre + by))
      .filter((at) => at >= 0 && at < length);
  return span(Math.floor(head / columns), rows).flatMap((row) =>
    span(head % columns, columns).map((column) => row * columns + column),
  );
}

test('maze starts on 17×15 with walls at the edges only', () => {
  expect(snake.init({ mode: 'maze' })).toMatchObject({
    rows: 15,
    columns: 17,
    edges: 'walls',
    tickMs: 125,
    walls: [],
    food: { kind: 'red' },
  });
});

test('every second apple drops a wall, and says where', () => {
  const dropped = [];
  const end = flySnake({ mode: 'maze' }, 400, (before, after) => {
    expect(after.walls).toHaveLength(Math.floor(after.score / 2));
    dropped.push(...snake.events(before, TICK, after).filter(({ type }) => type === 'wallDrop'));
  });
  expect(end.walls.length).toBeGreaterThan(8);
  expect(dropped.map(({ cell }) => cell)).toEqual(end.walls);
});

test('running into a wall ends the game', () => {
  const start = snake.init({ mode: 'maze' });
  const [head] = start.body;
  const before = { ...start, walls: [head - start.columns] };
  const after = snake.reduce(before, TICK);
  expect(after).toMatchObject({ outcome: 'lost', body: start.body });
  expect(snake.events(before, TICK, after)).toEqual([{ type: 'crash', into: 'wall', cell: head }]);
});

test('a wall never drops within three cells of the head, and nothing shares a cell', () => {
  let drops = 0;
  const property = fc.property(mazes, (options) => {
    flySnake(options, 300, (before, after) => {
      if (after.score === before.score || !after.food) return;
      const cells = [...after.body, ...after.walls, after.food.cell];
      expect(new Set(cells).size).toBe(cells.length);
      if (after.walls === before.walls) return;
      drops++;
      expect(nearHead(after)).not.toContain(after.walls.at(-1));
    });
  });
  check(property, 25);
  expect(drops).toBeGreaterThan(100);
});

test('with every wall that fits, no floor is sealed off, a dead end, or behind a single door', () => {
  let walls = 0;
  const property = fc.property(mazes, (options) => {
    let state = snake.init(options);
    // The head visits every cell, so that it keeps no place free.
    for (const head of floorOf(state)) state = dropWall({ ...state, body: [head] });
    walls += state.walls.length;

    const floor = floorOf(state);
    expect(isConnected(state, floor)).toBe(true);
    const exitsOf = (cell) => cellsAround(state, cell).filter((next) => floor.includes(next));
    expect(floor.filter((cell) => exitsOf(cell).length < 2)).toEqual([]);
    const isOnlyDoor = (door) =>
      !isConnected(
        state,
        floor.filter((cell) => cell !== door),
      );
    expect(floor.filter(isOnlyDoor)).toEqual([]);
  });
  check(property, 40);
  expect(walls).toBeGreaterThan(400);
});
