// Nothing that was read, earned or waiting under one owner reaches another.
import { play, slidingPuzzle, sokoban, startRun, toReplay } from '@gamelets/core';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { closeTabs, createStore, entryOf, move, movesIn, openTab } from './players';
import { settle, storeWith, wait, walk } from './players';

const TWO_FROM_SOLVED = { tiles: [1, 2, 3, 4, 5, 6, 0, 7, 8] };
const WIN = [move('left'), move('left')];

afterEach(closeTabs);

test.each([
  ['a store with no owner', (calls) => ({ storage: calls }), /add owner/],
  ['an owner that is no string', (calls) => ({ storage: { ...calls, owner: 7 } }), /add owner/],
  ['a store with no methods', () => ({ storage: { owner: 'ann' } }), /getItem and setItem/],
  ['asyncStorage', (calls) => ({ asyncStorage: { ...calls, owner: 'ann' } }), /as storage/],
])('%s is refused, and nothing is read or written', async (_, settingsWith, advice) => {
  const [calls, onError] = [{ getItem: vi.fn(), setItem: vi.fn() }, vi.fn()];
  const tab = await openTab(sokoban, {}, { ...settingsWith(calls), onError });
  await walk(tab, 1);
  expect(onError.mock.calls).toMatchObject([
    [{ code: 'invalid-option', message: expect.stringMatching(advice) }],
  ]);
  expect([tab.status(), localStorage.length]).toEqual(['error', 0]);
  expect([...calls.getItem.mock.calls, ...calls.setItem.mock.calls]).toEqual([]);
});

test("a guest's last save goes to no store that was refused", async () => {
  const calls = { getItem: vi.fn(), setItem: vi.fn() };
  const tab = await openTab(sokoban, {});
  vi.spyOn(Storage.prototype, 'setItem').mockImplementation(() => {
    throw new Error('full');
  });
  await walk(tab, 1);
  await tab.render({ storage: calls });
  expect([...calls.getItem.mock.calls, ...calls.setItem.mock.calls]).toEqual([]);
});

test('sessionStorage needs no owner, and an item of that name is none', async () => {
  const tab = await openTab(sokoban, {}, { storageKey: 'kept', storage: sessionStorage });
  await walk(tab, 1);
  sessionStorage.owner = 'bob';
  await tab.render({});
  await walk(tab, 1);
  expect([tab.errors, movesIn({ text: sessionStorage.kept })]).toEqual([[], [2]]);
  sessionStorage.clear();
});

test("a change of owner opens that owner's game, and keeps both", async () => {
  const [ann, bob] = [await storeWith(2, true), await storeWith(5, true)];
  const tab = await openTab(sokoban, {}, { storage: ann.storage });
  void walk(tab, 1);
  await tab.render({ storage: bob.storage });
  await walk(tab, 1);
  expect([movesIn(ann), movesIn(bob)]).toEqual([[3], [6]]);
  expect(ann.text).not.toContain(ann.storage.owner + '"');
});

test('another store of the same owner leaves play alone, and gets the next save', async () => {
  const first = createStore();
  const second = createStore({ owner: first.storage.owner });
  const tab = await openTab(sokoban, {}, { storage: first.storage });
  await walk(tab, 2);
  await tab.render({ storage: second.storage });
  expect([tab.status(), second.calls]).toEqual(['playing', []]);
  await walk(tab, 1);
  expect(movesIn(second)).toEqual([3]);
});

describe.each([
  ['is done', () => {}],
  ['is in flight', (ann) => (ann.delayMs = 150)],
  ['fails', (ann) => (ann.writes = 'fail')],
  ['hangs', (ann) => (ann.writes = 'hang')],
  ["is done, and Bob's first read fails", (_, bob) => (bob.reads = 'fail')],
])("when the write of Ann's win %s", (_, spoil) => {
  test('Bob sees and stores nothing of it, and she finds it when she is back', async () => {
    vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
    const [ann, bob] = [createStore({ isAsync: true }), createStore({ isAsync: true })];
    const tab = await openTab(slidingPuzzle, TWO_FROM_SOLVED, { storage: ann.storage });
    spoil(ann, bob);
    tab.dispatch(...WIN);
    tab.player.remember('picture', () => 'fox');
    await tab.render({ storage: bob.storage });
    bob.reads = 'work';
    tab.dispatch(move('down'));
    await wait(30_000);
    const { records, remembered, notices } = tab.player.getState();
    expect([records, remembered, notices]).toEqual([{}, {}, []]);
    expect(entryOf(bob, slidingPuzzle).records).toEqual({});
    expect(bob.text).not.toContain('fox');

    ann.writes = 'work';
    await tab.render({ storage: ann.storage });
    await wait(30_000);
    expect(tab.getState().best).toBe(2);
    expect(Object.values(entryOf(ann, slidingPuzzle).records)).toEqual([2]);
  });
});

test('a late write says whose it is', async () => {
  const told = [];
  const storageOf = (owner) => ({
    owner,
    getItem: async (...args) => void told.push(['get', ...args]),
    setItem: async (key, _, whose) => void told.push(['set', key, whose]),
  });
  const tab = await openTab(sokoban, {}, { storageKey: 'k', storage: storageOf('ann') });
  void walk(tab, 1);
  await tab.render({ storage: storageOf('bob') });
  expect(told).toContainEqual(['get', 'k', 'bob']);
  expect(told.filter(([method]) => method === 'set')).toEqual([['set', 'k', 'ann']]);
});

test('one object that serves whoever is logged in is not written for a user who has left', async () => {
  const texts = {};
  const storage = {
    owner: 'ann',
    getItem: async () => texts[storage.owner],
    setItem: async (_, text) => (texts[storage.owner] = text),
  };
  const tab = await openTab(slidingPuzzle, TWO_FROM_SOLVED, { storage });
  tab.dispatch(...WIN);
  storage.owner = 'bob';
  await tab.render({});
  expect([texts, tab.getState().best, tab.errors]).toEqual([{}, undefined, []]);
  storage.owner = 'ann';
  await tab.render({});
  expect([Object.keys(texts), tab.getState().best]).toEqual([['ann'], 2]);
});

test("one user's defaultSave is not given to the next", async () => {
  const defaultSave = toReplay(play(startRun(sokoban), move('up')));
  const [ann, bob] = [createStore(), createStore()];
  const tab = await openTab(sokoban, {}, { storage: ann.storage, defaultSave });
  await tab.render({ storage: bob.storage });
  await settle();
  expect([movesIn(ann), tab.moves(), bob.text]).toEqual([[1], 0, null]);
});
