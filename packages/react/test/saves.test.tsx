import { encodeReplay, slidingPuzzle, snake, sokoban, starWar } from '@gamelets/core';
import { renderHook, waitFor } from '@testing-library/react';
import { StrictMode } from 'react';
import { describe, expect, test, vi } from 'vitest';
import { useGame } from '../src/frame/useGame';
import stored from './fixtures/stored-format-1.json';

const move = (direction) => ({ type: 'move', direction });
const TWO_FROM_SOLVED = { tiles: [1, 2, 3, 4, 5, 6, 0, 7, 8] };
const WIN = [move('left'), move('left')];
const SLOW_WIN = [move('down'), move('up'), ...WIN];
const KEPT = { storageKey: 'kept' };

async function open(game, options, settings = KEPT) {
  const errors = [];
  const onError = ({ code }) => errors.push(code);
  const { result, unmount } = renderHook(() => useGame(game, options, { ...settings, onError }), {
    wrapper: StrictMode,
  });
  const controller = result.current;
  await waitFor(() => expect(controller.getState().status).not.toBe('loading'));
  const best = () => {
    const { records, recordKey } = controller.internal.getState();
    return records[recordKey];
  };
  return { ...controller, player: controller.internal, errors, best, unmount };
}

describe('a game in progress', () => {
  test('comes back paused, with its undo history and without a second onStart', async () => {
    const first = await open(sokoban);
    first.dispatch(move('up'));
    first.dispatch(move('up'), move('left'));
    const onStart = vi.fn();
    const second = await open(sokoban, {}, { ...KEPT, onStart });
    expect(second.getState()).toMatchObject({ status: 'paused', summary: { moves: 3 } });
    second.resume();
    second.undo();
    expect(second.getState().summary.moves).toBe(1);
    expect(onStart).not.toHaveBeenCalled();
  });

  test('is saved at unmount, and comes back with its controls released', async () => {
    const first = await open(starWar);
    first.restart({ mode: 'arcade' });
    first.dispatch({ type: 'press', control: 'left' }, { type: 'tick' });
    first.unmount();
    const { state } = (await open(starWar)).getState();
    expect(state).toMatchObject({ mode: 'arcade', ship: { x: 636 }, held: { left: false } });
  });

  test("of yesterday's seed is neither resumed today nor lost", async () => {
    const yesterday = await open(snake, { seed: 1 });
    yesterday.start();
    yesterday.dispatch({ type: 'tick' });
    yesterday.pause();
    const today = await open(snake, { seed: 2 });
    expect(today.getState().status).toBe('ready');
    today.start();
    today.dispatch({ type: 'tick' });
    today.pause();
    expect((await open(snake, { seed: 1 })).getState().status).toBe('paused');
  });

  test('is gone once it has ended, and waits behind the start screen once quit', async () => {
    (await open(slidingPuzzle, TWO_FROM_SOLVED)).dispatch(...WIN);
    expect((await open(slidingPuzzle, TWO_FROM_SOLVED)).getState().status).toBe('playing');
    const quitter = await open(snake);
    quitter.start();
    quitter.dispatch({ type: 'tick' });
    quitter.pause();
    quitter.quit();
    expect((await open(snake)).getState().status).toBe('ready');
  });

  test('comes back when restart gave it other options than the props', async () => {
    const first = await open(slidingPuzzle, { size: 5 });
    first.restart({ size: 3, ...TWO_FROM_SOLVED });
    first.dispatch(move('left'));
    const second = await open(slidingPuzzle, { size: 5 });
    expect(second.getState()).toMatchObject({ status: 'paused', state: { rows: 3 } });
  });

  test('is not stored without a key', async () => {
    (await open(slidingPuzzle, TWO_FROM_SOLVED, {})).dispatch(...WIN);
    expect(localStorage.length).toBe(0);
  });

  test('can be kept by the host, through onSave and defaultSave', async () => {
    const onSave = vi.fn();
    (await open(sokoban, {}, { onSave })).dispatch(move('up'));
    const [save] = onSave.mock.lastCall;
    for (const defaultSave of [save, JSON.stringify(save), encodeReplay(save)]) {
      expect((await open(sokoban, {}, { defaultSave })).getState().summary.moves).toBe(1);
    }
    const other = await open(sokoban, { level: '#####\n#@$.#\n#####' }, { defaultSave: save });
    expect([other.getState().status, other.errors]).toEqual(['playing', ['setup-mismatch']]);
  });

  test('a start asked for while storage is read is not dropped', async () => {
    const { result } = renderHook(() => useGame(snake, {}, KEPT));
    result.current.start();
    await waitFor(() => expect(result.current.getState().status).toBe('playing'));
  });
});

describe('best scores', () => {
  test('are kept per setup, less a seed that was drawn', async () => {
    const first = await open(snake, { size: 5, edges: 'walls' });
    first.start();
    first.dispatch(...Array(5).fill({ type: 'tick' }));
    expect((await open(snake, { size: 5, edges: 'walls' })).best()).toBe(
      first.getState().summary.score,
    );
    expect((await open(snake, { size: 6, edges: 'walls' })).best()).toBeUndefined();
  });

  test('leave out an assisted run, even after a reload', async () => {
    const first = await open(slidingPuzzle, TWO_FROM_SOLVED);
    first.player.markAssisted();
    const onEnd = vi.fn();
    const second = await open(slidingPuzzle, TWO_FROM_SOLVED, { ...KEPT, onEnd });
    second.resume();
    second.dispatch(...WIN);
    expect(onEnd.mock.lastCall[0].assisted).toBe(true);
    expect(second.best()).toBeNull();
  });

  test('stay with their key', async () => {
    (await open(slidingPuzzle, TWO_FROM_SOLVED)).dispatch(...WIN);
    const { result, rerender } = renderHook(
      (settings) => useGame(slidingPuzzle, TWO_FROM_SOLVED, settings),
      { initialProps: KEPT },
    );
    const records = () => Object.values(result.current.internal.getState().records);
    await waitFor(() => expect(records()).toEqual([2]));
    rerender({});
    expect(records()).toEqual([]);
  });

  test("of two tabs don't erase each other", async () => {
    const [quick, slow] = [
      await open(slidingPuzzle, TWO_FROM_SOLVED),
      await open(slidingPuzzle, TWO_FROM_SOLVED),
    ];
    const other = await open(sokoban);
    quick.dispatch(...WIN);
    slow.dispatch(...SLOW_WIN);
    other.dispatch(move('up'));
    expect((await open(slidingPuzzle, TWO_FROM_SOLVED)).best()).toBe(2);
  });
});

describe('bad storage', () => {
  const refuse = () => {
    throw new Error('refused');
  };

  test.each([
    ['full', { owner: 'ann', getItem: () => null, setItem: refuse }],
    ['blocked', { owner: 'ann', getItem: refuse, setItem: refuse }],
  ])('that is %s is reported once and stops no play', async (_, storage) => {
    const game = await open(slidingPuzzle, TWO_FROM_SOLVED, { ...KEPT, storage });
    SLOW_WIN.forEach((action) => game.dispatch(action));
    expect([game.getState().status, game.errors]).toEqual(['won', ['storage-failed']]);
  });

  test.each(['{oops', 'null', '[]', '{"format":2}', '{"format":1,"games":{"sliding-puzzle":7}}'])(
    'holding %s is never overwritten',
    async (text) => {
      localStorage.setItem('kept', text);
      const game = await open(slidingPuzzle, TWO_FROM_SOLVED);
      game.dispatch(...WIN);
      expect([game.getState().status, game.errors]).toEqual(['won', ['storage-unreadable']]);
      expect(localStorage.getItem('kept')).toBe(text);
    },
  );

  test('a save by newer rules is kept, and records still are', async () => {
    const first = await open(slidingPuzzle, TWO_FROM_SOLVED);
    first.dispatch(move('left'));
    const newer = encodeReplay({ ...first.getReplay(), rulesVersion: 2 });
    localStorage.setItem('kept', localStorage.getItem('kept').replace(/G1\.[\w-]+/, newer));
    const second = await open(slidingPuzzle, TWO_FROM_SOLVED);
    WIN.forEach((action) => second.dispatch(action));
    expect(second.errors).toEqual(['storage-unreadable']);
    expect(localStorage.getItem('kept')).toContain(newer);
    expect((await open(slidingPuzzle, TWO_FROM_SOLVED)).best()).toBe(2);
  });
});

// The fixture was stored by the first release and is never edited.
test.each(stored.opens)('stored format 1 opens whole: $game $options', async (expected) => {
  localStorage.setItem('kept', stored.text);
  const game = [slidingPuzzle, snake, sokoban, starWar].find(({ id }) => id === expected.game);
  const opened = await open(game, expected.options);
  expect(opened.errors).toEqual([]);
  expect(opened.getState()).toMatchObject({ status: 'paused', summary: expected.summary });
  expect(opened.best()).toBe(expected.best);
});
