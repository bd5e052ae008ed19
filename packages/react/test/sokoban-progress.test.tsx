import { screen } from '@testing-library/react';
import { describe, expect, test, vi } from 'vitest';
import {
  BOARDS,
  collection,
  corridor,
  mount,
  settle,
  slowStore,
  solved,
  until,
} from './mount-sokoban';

test('a win is added to it, if it is news, and boards that are not here are kept', async () => {
  const onProgress = vi.fn();
  const unknown = { levelIndex: 9, board: corridor(9), best: 9 };
  const game = await mount({ collection, onProgress, progress: [solved(2, null), unknown] });
  expect(onProgress).not.toHaveBeenCalled();
  game.play('rr');
  const progress = [solved(0, 2), solved(2, null), unknown];
  await game.set({ progress });
  await game.pick(1);
  game.play('rlrr');
  expect(game.onEnd).toHaveBeenCalledTimes(2);
  expect(onProgress.mock.calls).toEqual([[progress]]);
});

test('a win that the host leaves out of it is not solved', async () => {
  const game = await mount({ collection, unlock: 'in-order', progress: [] });
  game.play('rr');
  await game.press('l');
  expect(screen.getByLabelText('Level 2 · Locked')).toBeTruthy();
  expect(game.handle.getState().best).toBeUndefined();
});

test('it is never written to storage', async () => {
  const game = await mount({ collection, storageKey: 'k', progress: [solved(1, 3)] });
  game.play('rr');
  await settle();
  const onProgress = vi.fn();
  await game.reload({ progress: [], onProgress });
  expect(onProgress.mock.calls).toEqual([[[solved(0, 2)]]]);
});

test('what is stored is offered once', async () => {
  const first = await mount({ collection, storageKey: 'k', storage: slowStore() });
  first.play('rr');
  await settle();
  const onProgress = vi.fn();
  const game = await first.reload({ progress: [solved(3, 5)], onProgress });
  await game.set({ progress: [] });
  game.play('r');
  await game.pick(3);
  expect(onProgress.mock.calls).toEqual([[[solved(0, 2), solved(3, 5)]]]);
});

test.each([
  ['an empty list', [[]]],
  ['undefined', [undefined]],
  ['undefined, and then a list', [undefined, []]],
])('with no store, a reset to %s leaves nothing for the next user', async (_, steps) => {
  const [tellAnn, tellBob] = [vi.fn(), vi.fn()];
  const game = await mount({ collection, progress: [solved(1, 3)], onProgress: tellAnn });
  game.play('rr');
  await game.set({ progress: tellAnn.mock.lastCall[0] });
  for (const progress of steps) await game.set({ progress, onProgress: tellBob });
  expect(game.handle.getState().best).toBeUndefined();
  await game.press('l');
  expect(screen.getByText('Solved: 0 of 4')).toBeTruthy();
  await game.pick(1);
  game.play('rlrr');
  expect(tellBob.mock.calls).toEqual([[[solved(0, 4)]]]);
});

const never = () => new Promise(() => {});
const down = () => Promise.reject(new Error('offline'));
test.each([
  ['one store serves both', {}, {}],
  ["the first's write is in flight", { setItem: never }, {}],
  ["the first's store is failing", { getItem: down, setItem: down }, {}],
  ["the second's first read fails", {}, { getItem: down }],
])("a user's win never reaches the next, when %s", async (_, annsFault, bobsFault) => {
  const storage = slowStore('ann');
  const [working, tellBob] = [{ ...storage }, vi.fn()];
  const game = await mount({ collection, storageKey: 'k', storage, progress: [] });
  Object.assign(storage, annsFault);
  game.play('rr');
  await settle();

  Object.assign(storage, working, { owner: 'bob' }, bobsFault);
  await game.set({ progress: [], onProgress: tellBob });
  await until(() => expect(game.root.dataset.status).toBe('playing'));
  Object.assign(storage, working, { owner: 'bob' });
  await game.pick(2);
  game.play('rrr');
  await settle();
  expect(tellBob.mock.calls).toEqual([[[solved(1, 3)]]]);
  await game.reload({ onProgress: tellBob });
  expect(tellBob.mock.lastCall).toEqual([[solved(1, 3)]]);
});

test('arriving late, it sets Best by board and leaves the game under way', async () => {
  const game = await mount({ collection, unlock: 'in-order' });
  game.play('r');
  const respelt = { levelIndex: 3, board: BOARDS[0].replaceAll(' ', '-'), best: 6 };
  await game.set({ progress: [respelt, solved(1, 3)] });
  expect(game.handle.getState()).toMatchObject({ best: 6, summary: { moves: 1 } });
  await game.pick(3);
  expect(game.board()).toBe(BOARDS[2]);
});

test.each([
  [[], [solved(0, 2)]],
  [
    [solved(0, 8), solved(1, 3)],
    [solved(0, 2), solved(1, 3)],
  ],
])('a host whose late answer lacks a win hears the whole again', async (progress, whole) => {
  const onProgress = vi.fn();
  const game = await mount({ collection, onProgress });
  game.play('rr');
  await game.set({ progress });
  await game.set({ progress: whole });
  expect(onProgress.mock.calls).toEqual([[[solved(0, 2)]], [whole]]);
});

test("a player's own file is no part of it", async () => {
  const onProgress = vi.fn();
  const game = await mount({ collection, onProgress, allowFiles: true });
  await game.drop('mine.xsb', corridor(1));
  game.play('r');
  expect(game.onEnd).toHaveBeenCalledOnce();
  expect(onProgress).not.toHaveBeenCalled();
});

test('another storageKey takes none of it along', async () => {
  const game = await mount({ collection, storageKey: 'ann', progress: [solved(0, 2)] });
  expect(game.handle.getState().best).toBe(2);
  await game.set({ storageKey: 'bob', progress: undefined });
  await until(() => expect(game.root.dataset.status).toBe('playing'));
  expect(game.handle.getState().best).toBeUndefined();
});

test("a win in another store is news, though it is worse than the last store's", async () => {
  const onProgress = vi.fn();
  const game = await mount({
    collection,
    onProgress,
    storageKey: 'k',
    storage: slowStore(),
  });
  game.play('rr');
  await settle();
  await game.set({ storage: slowStore('bob') });
  await until(() => expect(game.root.dataset.status).toBe('playing'));
  game.play('rlrr');
  expect(onProgress.mock.calls).toEqual([[[solved(0, 2)]], [[solved(0, 4)]]]);
});

describe.each([
  ['storageKey', (name) => ({ storageKey: name })],
  ['owner', (name) => ({ storageKey: 'k', storage: slowStore(name) })],
])('a log-in that changes it with the %s', (_, placeOf) => {
  test.each([
    ['alone', {}],
    ['and the level', { levelIndex: 3 }],
    ['and the collection', { collection: `${collection}\n\n${corridor(6)}` }],
  ])('%s gives neither user the levels of the other', async (_, more) => {
    const [ann, bob] = [placeOf('ann'), placeOf('bob')];
    const [tellAnn, tellBob] = [vi.fn(), vi.fn()];
    const game = await mount({ collection, ...ann, levelIndex: 0, onProgress: tellAnn });
    game.play('rr');
    await settle();

    const asBob = { ...bob, ...more, progress: [solved(2, 4)], onProgress: tellBob };
    await game.set(asBob);
    await game.set({ ...asBob, levelIndex: 1 });
    await until(() => expect(game.root.dataset.status).toBe('playing'));
    game.play('rrr');
    await settle();
    expect(tellBob.mock.calls).toEqual([[[solved(1, 3), solved(2, 4)]]]);

    await game.reload();
    expect(tellAnn.mock.calls).toEqual([[[solved(0, 2)]], [[solved(0, 2)]]]);
  });
});

test('a timed game has its own, and its own stored level', async () => {
  const onProgress = vi.fn();
  let game = await mount({ collection, onProgress, storageKey: 'k', countdownMs: 60_000 });
  game.play('rr');
  expect(onProgress.mock.calls).toEqual([[[solved(0, 2)]]]);
  await game.press('n');
  game.play('r');
  game = await game.reload();
  expect(game.handle.getState().summary.moves).toBe(1);
  game = await game.reload({ countdownMs: undefined });
  expect([game.board(), game.handle.getState().best]).toEqual([BOARDS[0], undefined]);
});
