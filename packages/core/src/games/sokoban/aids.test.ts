import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { DIRECTIONS } from '../../grid';
import { findStuckBoxes } from './deadlocks';
import { toLurd } from './formats/lurd';
import { pushTo, walkTo } from './paths';
import { sokoban } from './rules';

const start = (...rows) => sokoban.init({ level: rows.join('\n') });
const at = (state, row, column) => row * state.columns + column;
const keyOf = ({ player, boxes }) => `${player} ${boxes}`;

/** Small random boards with two boxes. */
const states = fc
  .shuffledSubarray([...`@$$..###${' '.repeat(12)}`], { minLength: 20 })
  .map((cells) =>
    start(
      '7#',
      ...cells
        .join('')
        .match(/.{5}/g)
        .map((row) => `#${row}#`),
      '7#',
    ),
  );

/** Every position in reach, each by its fewest pushes, through positions that pass `isAllowed`. */
function explore(first, isAllowed = () => true) {
  const found = new Map([[keyOf(first), first]]);
  const queue = [first];
  for (const state of queue) {
    for (const direction of DIRECTIONS) {
      const next = sokoban.reduce(state, { type: 'move', direction });
      if (!isAllowed(next) || found.get(keyOf(next))?.pushes <= next.pushes) continue;
      found.set(keyOf(next), next);
      queue.push(next);
    }
  }
  return [...found.values()];
}

describe('walkTo', () => {
  it('agrees with an exhaustive search on every cell', () => {
    const property = fc.property(states, (state) => {
      const walks = explore(state, ({ pushes }) => pushes === 0);
      state.squares.forEach((_, cell) => {
        const end = walkTo(state, cell)?.reduce(sokoban.reduce, state);
        const best = walks.find(({ player }) => player === cell);
        expect(end && [keyOf(end), end.moves]).toEqual(best && [keyOf(best), best.moves]);
      });
    });
    fc.assert(property, { seed: 1, numRuns: 100 });
  });

  it('finds no way to a cell off the board', () => {
    for (const cell of [-1, 999, NaN]) expect(walkTo(sokoban.init(), cell)).toBeUndefined();
  });
});

describe('pushTo', () => {
  it('takes the fewest pushes and moves no other box, as an exhaustive search confirms', () => {
    const property = fc.property(states, (state) => {
      const [box, other] = state.boxes;
      fc.pre(state.squares[other] !== 'goal');
      const ends = explore(state, ({ boxes }) => boxes[1] === other);
      state.squares.forEach((_, cell) => {
        const end = pushTo(state, box, cell)?.reduce(sokoban.reduce, state);
        const counts = ends.filter(({ boxes }) => boxes[0] === cell).map(({ pushes }) => pushes);
        expect(end && [end.boxes, end.pushes]).toEqual(
          counts.length > 0 ? [[cell, other], Math.min(...counts)] : undefined,
        );
      });
    });
    fc.assert(property, { seed: 1, numRuns: 200 });
  });

  it('turns once rather than zigzag', () => {
    const state = start('7#', '#-----#', '#@$---#', '#-----#', '#---.-#', '#-----#', '7#');
    expect(toLurd(state, pushTo(state, at(state, 2, 2), at(state, 4, 4)))).toBe('RRurDD');
  });

  it('pushes a box past its target to get behind it', () => {
    const state = start('8#', '####   #', '#.@$   #', '####   #', '8#');
    const end = pushTo(state, at(state, 2, 3), at(state, 2, 1)).reduce(sokoban.reduce, state);
    expect(end).toMatchObject({ outcome: 'won', pushes: 6 });
  });

  it('finds nothing to push where there is no box', () => {
    expect(pushTo(sokoban.init(), 8, 9)).toBeUndefined();
  });

  it('crosses the largest board', () => {
    const state = start('256#|#@253-#|#-$252-#|251(#254-#|)#253-.#|256#');
    const actions = pushTo(state, at(state, 2, 2), at(state, 254, 254));
    expect(actions.reduce(sokoban.reduce, state)).toMatchObject({ outcome: 'won', pushes: 504 });
  });
});

describe('findStuckBoxes', () => {
  it.each([
    ['a box in a corner', ['#####', '#$ .#', '# @ #', '#####'], [6]],
    ['a box along a wall with no goal', ['#####', '# $ #', '#@. #', '#####'], [7]],
    ['no box along a wall with a goal', ['#####', '# $.#', '#@  #', '#####'], []],
    ['a pair against a wall', ['7#', '#.$$ .#', '#@    #', '7#'], [9, 10]],
    ['only the box of a pair that is off its goal', ['7#', '# *$ .#', '#@    #', '7#'], [10]],
    ['a square of boxes', ['6#', '#@   #', '# ** #', '# *$ #', '#   .#', '6#'], [21]],
    ['no box of a pair in the open', ['6#', '#@   #', '# $$ #', '# .. #', '6#'], []],
    ['no decoration', ['*#####', '-#@$.#', '*#####'], []],
  ])('marks %s', (_, rows, cells) => {
    expect(findStuckBoxes(start(...rows))).toEqual(cells);
  });

  it('marks nothing in a position that can be won', () => {
    let winnable = 0;
    const property = fc.property(states, (state) => {
      if (!explore(state).some(({ outcome }) => outcome === 'won')) return;
      winnable++;
      expect(findStuckBoxes(state)).toEqual([]);
    });
    fc.assert(property, { seed: 1, numRuns: 800 });
    expect(winnable).toBeGreaterThan(10);
  });
});
