// Stores that answer late or never, and lines of play that meet in them.
import { loadRun, play, slidingPuzzle, snake, sokoban, startRun, toReplay } from '@gamelets/core';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { closeTabs, createStore, entryOf, move, movesIn, openTab } from './players';
import { settle, storeWith, wait, walk } from './players';

const TICK = { type: 'tick' };
const corridor = (gap) => {
  const wall = '#'.repeat(gap + 5);
  return { level: `${wall}\n#@${' '.repeat(gap)}$.#\n${wall}` };
};

beforeEach(() => void vi.useFakeTimers());
afterEach(closeTabs);

async function open(store, game = sokoban, options = {}, settings = {}) {
  const tab = await openTab(game, options, { storage: store.storage, ...settings });
  await wait(store.delayMs ?? 0);
  return tab;
}

const ticksIn = (store) => loadRun(snake, Object.values(entryOf(store, snake).saves)[0]).ticks;
const leavePage = () => window.dispatchEvent(new Event('pagehide'));

describe('a real-time game', () => {
  async function playFor(ms) {
    const store = createStore({ delayMs: 150 });
    const tab = await open(store, snake, { seed: 1, size: 60 });
    tab.start();
    await wait(ms);
    return { store, tab };
  }

  test('is saved every few seconds', async () => {
    const { store } = await playFor(3400);
    expect(ticksIn(store)).toBeGreaterThan(10);
  });

  test.each([1000, 3050, 3200, 8000])('is written with no read on leaving at %i ms', async (ms) => {
    const { store, tab } = await playFor(ms);
    store.calls = [];
    leavePage();
    expect(store.calls).toEqual(['writes']);
    await wait(150);
    expect(ticksIn(store)).toBe(tab.getReplay().ticks);
  });
});

test('a page that leaves long after its last read reads first', async () => {
  const store = createStore({ delayMs: 150 });
  const tab = await open(store);
  await wait(5100);
  store.calls = [];
  await walk(tab, 1);
  leavePage();
  expect(store.calls).toEqual(['reads']);
});

test('games that leave one page together are all saved', async () => {
  const store = createStore({ delayMs: 150 });
  const first = await open(store, sokoban, {}, { storageKey: 'page' });
  const second = await open(store, snake, { seed: 1 }, { storageKey: 'page' });
  await walk(first, 2);
  second.restart();
  second.dispatch(TICK);
  store.reads = 'hang';
  leavePage();
  await wait(150);
  expect([movesIn(store), ticksIn(store)]).toEqual([[2], 1]);
});

describe('where two lines of play meet', () => {
  async function meet() {
    const store = createStore({ delayMs: 150 });
    const [busy, stale] = [await open(store), await open(store)];
    await walk(busy, 50);
    await wait(1000);
    window.dispatchEvent(new Event('focus'));
    stale.dispatch(move('left'));
    await wait(1000);
    window.dispatchEvent(new Event('focus'));
    await wait(1000);
    return { store, busy, stale };
  }

  test('the longer stays, and the player is told', async () => {
    const { store, busy, stale } = await meet();
    expect([movesIn(store), busy.moves(), stale.moves()]).toEqual([[50], 50, 50]);
    expect(stale.notices()).toEqual(['playedElsewhere']);
  });

  test('the player can go to the other after a reload, and back', async () => {
    const { store } = await meet();
    closeTabs();
    const tab = await open(store);
    for (const moves of [1, 50, 1]) {
      tab.run('otherGame');
      await wait(1000);
      expect([tab.moves(), movesIn(store)]).toEqual([moves, [moves]]);
    }
  });

  test('a notice that was closed stays away, and the card still offers the other', async () => {
    const { store, stale } = await meet();
    stale.run('close');
    await wait(1000);
    const tab = await open(store);
    expect(tab.notices()).toEqual([]);
    tab.run('otherGame');
    expect(tab.moves()).toBe(1);
  });

  test('a write that another overwrote is set aside, not lost', async () => {
    const store = createStore({ delayMs: 150 });
    const [first, second] = [await open(store), await open(store)];
    first.dispatch(move('left'));
    await walk(second, 3);
    await wait(1000);
    window.dispatchEvent(new Event('focus'));
    await wait(1000);
    first.run('otherGame');
    expect(first.getReplay().log).toEqual([[0, move('left')]]);
  });

  test('a game that was begun while the store could not be read costs no stored move', async () => {
    const store = await storeWith(5);
    store.reads = 'fail';
    const tab = await open(store);
    await walk(tab, 2);
    store.reads = 'work';
    await tab.retry();
    expect([movesIn(store), tab.moves(), tab.notices()]).toEqual([[5], 5, ['playedElsewhere']]);
  });

  test('two games of one page stay as they are, and both are there after a reload', async () => {
    const store = createStore({ delayMs: 150 });
    const mount = () => open(store, sokoban, {}, { storageKey: 'page' });
    const [first, second] = [await mount(), await mount()];
    for (const tab of [first, second, first, second, first]) {
      await walk(tab, 1);
      window.dispatchEvent(new Event('focus'));
      await wait(1000);
    }
    expect([first.moves(), second.moves(), first.notices(), second.notices()]).toEqual([
      3,
      2,
      [],
      [],
    ]);
    closeTabs();
    await wait(1000);
    const reloaded = await mount();
    expect(reloaded.moves()).toBe(3);
    reloaded.run('otherGame');
    expect(reloaded.moves()).toBe(2);
  });
});

test('two tabs that win different levels at once keep both records', async () => {
  const store = createStore({ delayMs: 150 });
  const tabs = [await open(store, sokoban, corridor(0)), await open(store, sokoban, corridor(1))];
  for (const tab of tabs) tab.dispatch(move('right'), move('right'));
  await wait(1000);
  const records = () => Object.values(entryOf(store).records).sort();
  expect(records()).toHaveLength(1);
  window.dispatchEvent(new Event('focus'));
  await wait(1000);
  expect(records()).toEqual([1, 2]);
});

test.each(['reads', 'writes'])('a store that never answers %s fails after 10 s', async (kind) => {
  const store = Object.assign(createStore({ isAsync: true }), { [kind]: 'hang' });
  const tab = await open(store);
  await walk(tab, 1);
  await wait(9900);
  expect(tab.errors).toEqual([]);
  await wait(100);
  expect([tab.errors, tab.notices(), tab.status()]).toEqual([
    ['storage-failed'],
    ['saveFailed'],
    'playing',
  ]);
  store[kind] = 'work';
  await walk(tab, 2);
  expect([tab.notices(), movesIn(store)]).toEqual([[], [tab.moves()]]);
});

test('a write that lands after it was given up on undoes no later one', async () => {
  const store = createStore({ isAsync: true });
  const tab = await open(store);
  tab.dispatch(move('up'));
  await Promise.resolve();
  store.delayMs = 20_000;
  await wait(10_000);
  store.delayMs = 0;
  await walk(tab, 2);
  await wait(20_000);
  expect(movesIn(store)).toEqual([3]);
});

test('a value that the store has no room for holds up no save', async () => {
  const store = createStore();
  const setItem = (key, text) => {
    if (text.length > 1000) throw new Error('full');
    store.storage.setItem(key, text);
  };
  const tab = await openTab(sokoban, {}, { storage: { ...store.storage, setItem } });
  tab.player.remember('photo', () => 'x'.repeat(1000));
  await walk(tab, 2);
  expect([movesIn(store), tab.errors]).toEqual([[2], ['storage-failed']]);
});

test('what an unmounted game could not save is stored once the next has read', async () => {
  const store = createStore({ isAsync: true });
  const first = await open(store, sokoban, {}, { storageKey: 'page' });
  store.writes = 'fail';
  await walk(first, 3);
  first.close();
  await settle();
  store.writes = 'work';
  expect((await open(store, sokoban, {}, { storageKey: 'page' })).moves()).toBe(3);
});

test('a store that was emptied is not filled again by a mere look', async () => {
  const store = createStore();
  const tab = await open(store);
  await walk(tab, 2);
  store.text = null;
  window.dispatchEvent(new Event('focus'));
  await settle();
  expect([store.text, tab.moves()]).toEqual([null, 2]);
});

describe.each([{ storageKey: undefined }, {}])('a defaultSave that comes late, with %o', (key) => {
  const options = { size: 3, seed: 1 };
  const defaultSave = toReplay(play(startRun(slidingPuzzle, options), move('up'), move('down')));

  test('is taken up while the game is untouched', async () => {
    const tab = await openTab(slidingPuzzle, options, key);
    await tab.render({ defaultSave });
    expect([tab.status(), tab.getReplay().log]).toEqual(['paused', defaultSave.log]);
  });

  test('is passed over once the player has moved', async () => {
    const tab = await openTab(slidingPuzzle, options, key);
    tab.dispatch(move('left'), move('right'));
    const { log } = tab.getReplay();
    await tab.render({ defaultSave });
    expect([tab.status(), tab.getReplay().log]).toEqual(['playing', log]);
  });
});
