import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { TICK, check, moves, turn } from '../test/support';
import { loadRun, play, redo, restart, snake, sokoban, startRun, toReplay, undo } from '.';

const start = () => startRun(sokoban);
const walk = (run, letters) => play(run, ...moves(letters));
const repeat = (change, run, times) =>
  Array(times)
    .fill(0)
    .reduce((from) => change(from), run);
const SOLUTION = 'uuuulDullDDDuurrDLulD';

/** A game whose state is a hash of its whole history, and which counts its reducer's calls. */
function createHashGame() {
  const game = {
    id: 'hash',
    rulesVersion: 1,
    best: 'highest',
    calls: 0,
    setup: () => ({}),
    init: () => ({ hash: 1 }),
    reduce(state, { value }) {
      game.calls++;
      return value ? { hash: (state.hash * 31 + value) % 1_000_000_007 } : state;
    },
    parseAction: ({ value }) => ({ value }),
    summary: ({ hash }) => ({ outcome: 'playing', score: hash }),
  };
  return game;
}

describe('a turn-based run', () => {
  test('one call of play is one undo step', () => {
    const before = walk(start(), 'u');
    const after = walk(before, 'uul');
    expect(undo(after).state).toEqual(before.state);
    expect(redo(undo(after)).state).toEqual(after.state);
  });

  test('actions without effect are dropped, and keep the redo', () => {
    const run = undo(walk(start(), 'u'));
    expect(play(run, ...moves('rd'), TICK)).toBe(run);
    expect(toReplay(walk(run, 'rur')).log).toEqual([[0, ...moves('u')]]);
  });

  test('with nothing to take back, undo, redo and restart return the same run', () => {
    const run = start();
    expect(run).toMatchObject({ canUndo: false, canRedo: false });
    for (const change of [undo, redo, restart]) expect(change(run)).toBe(run);
  });

  test('undo does nothing after the end', () => {
    const won = walk(start(), SOLUTION);
    expect(won).toMatchObject({ canUndo: false, state: { outcome: 'won' } });
    expect(undo(won)).toBe(won);
  });

  test('a restart is one undo step, and leaves no trace in the replay', () => {
    const run = walk(start(), 'uu');
    const again = restart(run);
    expect(again.state).toEqual(start().state);
    expect(toReplay(walk(again, 'l')).log).toEqual([[0, ...moves('l')]]);
    expect(toReplay(undo(again))).toEqual(toReplay(run));
  });

  test("the log holds a copy of an action, without the caller's extra fields", () => {
    const action = { type: 'move', direction: 'up', source: 'keyboard' };
    const run = play(start(), action);
    action.direction = 'left';
    expect(toReplay(run).log).toEqual([[0, ...moves('u')]]);
  });

  test('a loaded run has its undo steps and keeps its notes', () => {
    const meta = { assisted: true, elapsedMs: 1500 };
    const first = walk(start(), 'uu');
    const loaded = loadRun(sokoban, { ...toReplay(walk(first, 'ul')), meta });
    expect(undo(loaded).state).toEqual(first.state);
    expect(toReplay(walk(restart(undo(loaded)), 'u')).meta).toEqual(meta);
  });

  test('any mix of play, undo, redo and restart agrees with a list of all states', () => {
    const game = createHashGame();
    const command = fc.tuple(
      fc.constantFrom('play', 'play', 'undo', 'redo', 'restart'),
      fc.oneof(fc.integer({ min: 1, max: 3 }), fc.integer({ min: 1, max: 700 })),
    );
    const property = fc.property(fc.array(command, { minLength: 8, maxLength: 20 }), (commands) => {
      let run = startRun(game);
      const lines = [{ state: run.state, length: 0 }];
      let at = 0;
      const record = (line) => lines.splice(++at, Infinity, line);
      for (const [name, times] of commands) {
        for (let value = 1; value <= times; value++) {
          const { state, length } = lines[at];
          if (name === 'play') {
            record({ state: game.reduce(state, { value }), length: length + 1 });
          } else if (name === 'undo') at = Math.max(0, at - 1);
          else if (name === 'redo') at = Math.min(lines.length - 1, at + 1);
          else if (length > 0) record(lines[0]);
          run = name === 'play' ? play(run, { value }) : { undo, redo, restart }[name](run);
          if (run.state.hash !== lines[at].state.hash) return false;
        }
        expect(run).toMatchObject({ canUndo: at > 0, canRedo: at < lines.length - 1 });
        expect(toReplay(run).log).toHaveLength(lines[at].length);
      }
      return true;
    });
    check(property, 100);
  });

  test('after 100,000 moves a run holds few states, and an undo replays few moves', () => {
    const game = createHashGame();
    const run = repeat((from) => play(from, { value: 1 }), startRun(game), 100_000);
    expect(run.internal.checkpoints.length).toBeLessThan(100);

    game.calls = 0;
    const undone = undo(run);
    expect(game.calls).toBeLessThan(32);
    expect(repeat(undo, undone, 99_999).state).toEqual(game.init());
    expect(game.calls / 100_000).toBeLessThan(32);
  });
});

describe('a real-time run', () => {
  const run = play(
    startRun(snake, { seed: 5 }),
    TICK,
    turn('left'),
    turn('down'),
    TICK,
    TICK,
    turn('right'),
    TICK,
  );

  test('ticks are counted, not logged', () => {
    expect(toReplay(run)).toStrictEqual({
      format: 1,
      game: 'snake',
      rulesVersion: 1,
      setup: snake.setup({ seed: 5 }),
      log: [
        [1, turn('left'), turn('down')],
        [3, turn('right')],
      ],
      ticks: 4,
    });
  });

  test('undo does nothing', () => {
    expect(run.canUndo).toBe(false);
    expect(undo(run)).toBe(run);
  });

  test('a restart begins the same game again', () => {
    expect(restart(run)).toEqual(startRun(snake, { seed: 5 }));
  });

  test('ticks after the end are not counted', () => {
    const lost = repeat(
      (from) => play(from, TICK),
      startRun(snake, { size: 5, edges: 'walls' }),
      9,
    );
    expect(lost).toMatchObject({ ticks: 3, state: { outcome: 'lost' } });
  });
});
