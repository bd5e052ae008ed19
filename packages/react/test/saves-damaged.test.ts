// Stored data may hold anything. What can't be read is reported and kept, and costs nothing else.
import { encodeReplay, snake, sokoban } from '@gamelets/core';
import { afterEach, expect, test } from 'vitest';
import { closeTabs, createStore, openTab, storeWith, walk } from './players';

afterEach(closeTabs);

/** A store of three moves, after `spoil` has had its entry and the name of its save. */
async function spoilt(spoil) {
  const stored = JSON.parse((await storeWith(3)).text);
  const entry = stored.games.sokoban;
  spoil(entry, Object.keys(entry.saves)[0]);
  return createStore({ text: JSON.stringify(stored) });
}

test.each([
  { ticks: 1e12 },
  { ticks: -1 },
  { rulesVersion: 99 },
  { game: 'chess' },
  { setup: { size: 1e9 } },
  { meta: 7 },
])('a save that claims %o is refused at once', async (claim) => {
  const store = createStore();
  const first = await openTab(snake, {}, { storage: store.storage });
  first.start();
  first.dispatch({ type: 'tick' });
  first.close();
  const damaged = encodeReplay({ ...first.getReplay(), ...claim });
  store.text = store.text.replace(/G1\.[\w-]+/, damaged);
  const second = await openTab(snake, {}, { storage: store.storage });
  expect([second.status(), second.errors]).toEqual(['ready', ['storage-unreadable']]);
  expect(store.text).toContain(damaged);
});

test.each(['G1.oops', '', 7, null, {}])(
  'a save of %o is kept, and play is saved beside it',
  async (bad) => {
    const store = await spoilt((entry, name) => {
      Object.assign(entry, { future: [1], saves: { [name]: bad, other: 7 } });
    });
    const { saves, future } = JSON.parse(store.text).games.sokoban;
    const tab = await openTab(sokoban, {}, { storage: store.storage });
    await walk(tab, 2);
    expect(tab.errors).toEqual(['storage-unreadable']);
    expect(JSON.parse(store.text).games.sokoban).toMatchObject({ saves, future });
    expect((await openTab(sokoban, {}, { storage: store.storage })).moves()).toBe(2);
  },
);

const inDetails = (fields) => (entry, name) => Object.assign(entry.details[name], fields);
const inEntry = (fields) => (entry) => Object.assign(entry, fields);

test.each([
  ...[
    { at: 1e308 },
    { at: 'soon' },
    { by: {} },
    { of: 7 },
    { chosen: 7 },
    { wasQuit: 'no' },
    { isUnstarted: 1 },
    { earlier: 'G1.oops', restarts: [1] },
    { restarts: 1e12 },
  ].map((fields) => [fields, inDetails(fields)]),
  ...[
    { last: 7 },
    { records: { a: 'many' } },
    { details: 7 },
    { details: { a: 7 } },
    { values: [] },
    { aside: { a: 7 } },
    { writes: { a: null } },
  ].map((fields) => [fields, inEntry(fields)]),
])('%j is reported, and the game opens and is saved', async (_, spoil) => {
  const store = await spoilt(spoil);
  const tab = await openTab(sokoban, {}, { storage: store.storage });
  expect([tab.moves(), tab.errors]).toEqual([3, ['storage-unreadable']]);
  await walk(tab, 1);
  expect((await openTab(sokoban, {}, { storage: store.storage })).moves()).toBe(4);
});

test("another game's damaged entry blocks nothing, and is kept", async () => {
  const odd = { format: 1, future: [1], games: { snake: 7 } };
  const store = createStore({ text: JSON.stringify(odd) });
  const tab = await openTab(sokoban, {}, { storage: store.storage });
  await walk(tab, 1);
  expect(tab.errors).toEqual([]);
  expect(JSON.parse(store.text)).toMatchObject({ ...odd, games: { snake: 7, sokoban: {} } });
});

test('details that were written with another replay are passed over', async () => {
  const store = await spoilt(inDetails({ of: 'another', wasQuit: true }));
  const tab = await openTab(sokoban, {}, { storage: store.storage, hasStartScreen: true });
  expect([tab.status(), tab.moves(), tab.errors]).toEqual(['paused', 3, []]);
});
