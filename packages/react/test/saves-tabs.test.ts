// Saves that other tabs, slow stores and long games could lose.
import { play, slidingPuzzle, snake, sokoban, starWar, startRun, toReplay } from '@gamelets/core';
import { afterEach, describe, expect, test, vi } from 'vitest';
import {
  closeTabs,
  createStore,
  entryOf,
  move,
  movesIn,
  openTab,
  scoreAndCrash,
  settle,
  storeWith,
  walk,
} from './players';

const TICK = { type: 'tick' };
const TWO_FROM_SOLVED = { tiles: [1, 2, 3, 4, 5, 6, 0, 7, 8] };
const WIN = [move('left'), move('left')];

afterEach(closeTabs);

describe.each([
  ['at once', false],
  ['later', true],
])('with a store that answers %s', (_, isAsync) => {
  const open = ({ storage }, game = sokoban, options = {}) => openTab(game, options, { storage });

  test.each([
    ['resumes', (tab) => tab.resume(), 'playing'],
    ['is unmounted', (tab) => tab.close()],
    ['quits', (tab) => tab.quit()],
    ['is given a hint', (tab) => tab.player.markAssisted()],
    ['has focus again', () => window.dispatchEvent(new Event('focus')), 'paused'],
  ])('a stale tab that %s takes up the newer save', async (_, act, status) => {
    const store = await storeWith(2, isAsync);
    const [stale, other] = [await open(store), await open(store)];
    if (!status) stale.resume();
    await walk(other, 4);
    act(stale);
    await settle();
    if (status) expect([stale.status(), stale.moves()]).toEqual([status, 6]);
    expect(movesIn(store)).toEqual([6]);
  });

  test('a stale tab does not bring back a game that another has won', async () => {
    const store = createStore({ isAsync });
    const stale = await open(store, slidingPuzzle, TWO_FROM_SOLVED);
    stale.dispatch(move('left'));
    const other = await open(store, slidingPuzzle, TWO_FROM_SOLVED);
    other.resume();
    other.dispatch(move('left'));
    await settle();
    stale.pause();
    await settle();
    expect([entryOf(store, slidingPuzzle).saves, stale.getState().best]).toEqual([{}, 2]);
  });

  test('a stale tab follows another that took every move back', async () => {
    const store = await storeWith(1, isAsync);
    const [stale, other] = [await open(store), await open(store)];
    other.resume();
    other.undo();
    await settle();
    stale.resume();
    await settle();
    expect([stale.status(), stale.moves(), movesIn(store)]).toEqual(['playing', 0, []]);
  });

  test("another tab's untouched shuffle leaves an end screen up", async () => {
    const store = createStore({ isAsync });
    const winner = await open(store, slidingPuzzle, { size: 3 });
    winner.restart(TWO_FROM_SOLVED);
    winner.dispatch(...WIN);
    await settle();
    await open(store, slidingPuzzle, { size: 3 });
    window.dispatchEvent(new Event('focus'));
    await settle();
    expect(Object.keys(entryOf(store, slidingPuzzle).saves)).toHaveLength(1);
    expect(winner.status()).toBe('won');
  });

  test('an inline storage that is new at every render leaves play alone', async () => {
    const store = createStore({ isAsync });
    const tab = await open(store);
    const statuses = new Set();
    tab.subscribe(({ status }) => statuses.add(status));
    for (let count = 0; count < 5; count++) {
      void walk(tab, 1);
      await tab.render({ storage: store.inline() });
    }
    expect([[...statuses], movesIn(store)]).toEqual([['playing'], [5]]);
  });

  test('a failed write shows a notice until one succeeds', async () => {
    const store = createStore({ isAsync });
    const tab = await open(store);
    store.writes = 'fail';
    await walk(tab, 2);
    await tab.retry();
    expect([tab.notices(), tab.errors]).toEqual([['saveFailed'], ['storage-failed']]);
    store.writes = 'work';
    await walk(tab, 1);
    expect([tab.notices(), movesIn(store)]).toEqual([[], [3]]);
  });

  test('a level that was left while storage failed is saved by Try again', async () => {
    const store = createStore({ isAsync });
    const tab = await open(store);
    store.writes = 'fail';
    await walk(tab, 3);
    await tab.render({}, { level: '#####\n#@$.#\n#####' });
    store.writes = 'work';
    await tab.retry();
    expect([tab.notices(), movesIn(store)]).toEqual([[], [3]]);
  });

  test('a level that is opened again before Try again then shows its last move', async () => {
    const store = await storeWith(1, isAsync);
    const tab = await open(store);
    store.writes = 'fail';
    await walk(tab, 3);
    await tab.render({}, { level: '#####\n#@$.#\n#####' });
    await tab.render({}, {});
    store.writes = 'work';
    await tab.retry();
    expect([tab.moves(), movesIn(store)]).toEqual([4, [4]]);
  });

  test('choices that failed to be stored are reported once, and go with the next save', async () => {
    const store = createStore({ isAsync });
    const tab = await open(store);
    store.writes = 'fail';
    for (const picture of ['fox', 'reef']) tab.player.remember('picture', () => picture);
    await settle();
    store.writes = 'work';
    await walk(tab, 1);
    expect([tab.errors, tab.notices()]).toEqual([['storage-failed'], []]);
    expect(entryOf(store).values).toEqual({ picture: 'reef' });
  });

  test('each day that was finished while storage failed counts, and is stored later', async () => {
    const store = createStore({ isAsync });
    const days = ['2026-01-01', '2026-01-02'];
    const tab = await open(store, snake, { size: 5, edges: 'walls' });
    store.writes = 'fail';
    for (const daily of days) {
      await tab.render({ daily });
      tab.start();
      scoreAndCrash(tab);
      await settle();
      expect(tab.getState().streak).toBeGreaterThan(0);
    }
    store.writes = 'work';
    await tab.retry();
    expect(Object.keys(entryOf(store, snake).values.days)).toEqual(days);
  });

  test("games that share a store, each by its own object, keep each other's saves", async () => {
    const store = createStore({ isAsync });
    const first = await openTab(sokoban, {}, { storageKey: 'k', storage: store.inline() });
    const second = await openTab(slidingPuzzle, TWO_FROM_SOLVED, {
      storageKey: 'k',
      storage: store.inline(),
    });
    first.dispatch(move('up'));
    second.dispatch(move('left'));
    await settle();
    expect(Object.keys(JSON.parse(store.text).games)).toEqual(['sokoban', 'sliding-puzzle']);
  });
});

test('a storage that reads from its own render leaves play alone', async () => {
  let latest = null;
  const rendered = (text = latest) => ({
    owner: 'ann',
    getItem: () => text,
    setItem: (_, t) => (latest = t),
  });
  const tab = await openTab(sokoban, {}, { storage: rendered() });
  for (let count = 0; count < 3; count++) {
    await walk(tab, 2);
    await tab.render({ storage: rendered() });
    expect(tab.status()).toBe('playing');
  }
  expect(movesIn({ text: latest })).toEqual([6]);
});

test('slow writes land in order', async () => {
  const store = createStore();
  const waiting = [];
  const setItem = (_, text) => new Promise((done) => waiting.push(() => done((store.text = text))));
  const tab = await openTab(
    sokoban,
    {},
    { storageKey: 'slow', storage: { ...store.storage, setItem } },
  );
  for (let count = 0; count < 3; count++) await walk(tab, 1);
  while (waiting.length > 0) {
    waiting.pop()();
    await settle();
  }
  expect(movesIn(store)).toEqual([3]);
});

describe.each([
  ['the same object', (storage) => storage],
  ['a new object', (storage) => ({ ...storage, getItem: () => storage.getItem() })],
])('a game that is mounted again on %s while its writes are on their way', (_, objectFor) => {
  async function remount() {
    const [store, waiting] = [createStore({ isAsync: true }), []];
    const setItem = (_, text) =>
      new Promise((done) => waiting.push(() => done((store.text = text))));
    const storage = { ...store.storage, setItem };
    const open = () => openTab(sokoban, {}, { storageKey: 'page', storage: objectFor(storage) });
    const first = await open();
    await walk(first, 1);
    await walk(first, 2);
    first.close();
    vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
    async function land() {
      vi.useRealTimers();
      while (waiting.length > 0) {
        waiting.shift()();
        await settle();
      }
    }
    return { tab: await open(), land };
  }

  test('opens at its last move', async () => {
    const { tab, land } = await remount();
    const shown = [];
    tab.subscribe(({ status }) => status !== 'loading' && shown.push(tab.moves()));
    await land();
    expect([...new Set(shown)]).toEqual([3]);
  });

  test('takes up its last move, however late that lands', async () => {
    const { tab, land } = await remount();
    await vi.advanceTimersByTimeAsync(10_000);
    await land();
    expect(tab.moves()).toBe(3);
  });
});

describe('a reload', () => {
  async function reload(tab, ...opening) {
    tab.close();
    return openTab(...opening);
  }

  test('after a restart keeps what undo can reach', async () => {
    const first = await openTab(sokoban, {});
    await walk(first, 4);
    first.restart();
    const second = await reload(first, sokoban, {});
    second.resume();
    second.undo();
    expect(second.moves()).toBe(4);
  });

  test('keeps a shuffle that nobody has touched, which then starts as a new one does', async () => {
    const onStart = vi.fn();
    const first = await openTab(slidingPuzzle, { size: 5 });
    const second = await reload(first, slidingPuzzle, { size: 5 }, { onStart });
    expect(second.getState()).toMatchObject({ status: 'playing', state: first.getState().state });
    // Wherever the gap is, one of these moves a tile.
    second.dispatch(move('down'), move('up'));
    expect(onStart).toHaveBeenCalledOnce();
  });

  test('offers a game that was quit, and onSave has it too', async () => {
    const onSave = vi.fn();
    const first = await openTab(snake, {}, { onSave });
    first.start();
    first.dispatch(TICK, TICK);
    first.quit();
    const second = await reload(first, snake, {});
    expect([second.status(), onSave.mock.lastCall[0].ticks]).toEqual(['ready', 2]);
    second.player.continueKept();
    expect(second.getReplay().ticks).toBe(2);
  });

  test.each([
    ['keeps the choices of the start screen', {}, { mode: ['rush'] }, { mode: 'rush', tickMs: 80 }],
    ['drops a choice that is no longer offered', {}, { mode: [] }, { tickMs: 80 }],
    ["lets the host's options win", { tickMs: 200 }, {}, {}],
    ['drops the choices where none can be made', {}, undefined, {}],
  ])('%s', async (_, options, offered, chosen) => {
    const first = await openTab(snake, {}, {}, { offered: {} });
    first.player.choose({ mode: 'rush', tickMs: 80 });
    const second = await reload(first, snake, options, {}, { offered });
    expect([second.status(), second.player.getState().chosen]).toEqual(['ready', chosen]);
  });
});

describe('a save with no details', () => {
  const saveOf = (options) => toReplay(play(startRun(snake, { seed: 1, ...options }), TICK));
  const frame = { offered: { mode: ['rush', 'maze', 'classic'] } };

  test.each(['maze', 'classic'])('opens in %s, which the start screen offers too', async (mode) => {
    const defaultSave = saveOf({ mode });
    const tab = await openTab(snake, { mode: 'rush' }, { defaultSave }, frame);
    expect([tab.errors, tab.getReplay().setup]).toEqual([[], defaultSave.setup]);
    tab.restart();
    expect(tab.getReplay().setup.mode).toBe(defaultSave.setup.mode);
  });

  test("is refused in a mode that isn't offered", async () => {
    const settings = { defaultSave: saveOf({ mode: 'maze' }) };
    const tab = await openTab(snake, { mode: 'rush' }, settings, { offered: { mode: [] } });
    expect(tab.errors).toEqual(['setup-mismatch']);
  });

  test("hands on the player's choices to another mode, and not its own mode's board", async () => {
    const tab = await openTab(snake, {}, { defaultSave: saveOf({ tickMs: 80 }) }, frame);
    tab.quit();
    tab.player.choose({ mode: 'rush' });
    const { setup } = tab.getReplay();
    expect(setup).toEqual(snake.setup({ mode: 'rush', tickMs: 80, seed: setup.seed }));
  });
});

describe('a long game', () => {
  async function openLong() {
    const [store, onSave] = [createStore(), vi.fn()];
    const tab = await openTab(sokoban, {}, { storage: store.storage, onSave });
    tab.dispatch(...Array.from({ length: 1000 }, (_, at) => move(at % 2 ? 'down' : 'up')));
    tab.pause();
    tab.resume();
    onSave.mockClear();
    store.calls = [];
    vi.useFakeTimers();
    for (const direction of ['up', 'down', 'up']) tab.dispatch(move(direction));
    expect([store.calls, onSave.mock.calls]).toEqual([[], []]);
    return { tab, store, onSave };
  }

  function hide() {
    vi.spyOn(document, 'visibilityState', 'get').mockReturnValue('hidden');
    document.dispatchEvent(new Event('visibilitychange'));
  }

  test.each([
    ['the player rests', () => vi.advanceTimersByTime(1000)],
    ['the page closes', () => window.dispatchEvent(new Event('pagehide'))],
    ['the tab is hidden', hide],
    ['it unmounts', (tab) => tab.close()],
    ['it is quit', (tab) => tab.quit()],
    [
      'the level changes',
      (tab) => tab.player.configure({ options: { level: '#####\n#@$.#\n#####' }, settings: {} }),
    ],
  ])('is saved when %s, and leaves no timer', async (_, act) => {
    const { tab, store, onSave } = await openLong();
    act(tab);
    expect([movesIn(store), onSave.mock.lastCall[0].log.length]).toEqual([[1003], 4]);
    expect(vi.getTimerCount()).toBe(0);
  });

  test('is saved within ten seconds though the player never rests', async () => {
    const { tab, store } = await openLong();
    for (let count = 0; count < 20; count++) {
      tab.dispatch(move(count % 2 ? 'up' : 'down'));
      vi.advanceTimersByTime(500);
    }
    expect(store.calls).toEqual(['reads', 'writes']);
  });

  test("past the verifier's limits opens as defaultSave", async () => {
    const endless = {
      ...starWar,
      id: 'endless',
      setup: () => ({}),
      init: () => 0,
      reduce: (ticks) => ticks + 1,
      summary: () => ({ outcome: 'playing', score: 0 }),
    };
    const save = {
      format: 1,
      game: 'endless',
      rulesVersion: 1,
      setup: {},
      log: [],
      ticks: 1e6 + 1,
    };
    const tab = await openTab(endless, {}, { storageKey: undefined, defaultSave: save });
    expect(tab.getReplay().ticks).toBe(save.ticks);

    const onError = vi.fn();
    await openTab(
      endless,
      {},
      { storageKey: undefined, defaultSave: { ...save, ticks: 1e7 + 1 }, onError },
    );
    expect(onError.mock.calls).toMatchObject([[{ code: 'too-many-ticks' }]]);
  }, 30_000);
});
