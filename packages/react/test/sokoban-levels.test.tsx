import { sokoban } from '@gamelets/core';
import { CAMPAIGN, CAMPAIGN_PARS } from '@gamelets/core/internal/games/sokoban/campaign';
import { parseLurd } from '@gamelets/core/sokoban';
import { Sokoban } from '@gamelets/react';
import { act, fireEvent, render, screen, waitFor } from '@testing-library/react';
import { createRef, StrictMode } from 'react';
import { describe, expect, test, vi } from 'vitest';

/** Won by `length` steps to the right. */
const corridor = (length) =>
  ['#'.repeat(length + 4), `#@${' '.repeat(length - 1)}$.#`, '#'.repeat(length + 4)].join('\n');
const BOARDS = [2, 3, 4, 5].map(corridor);
const collection = BOARDS.join('\n\n');
const solved = (levelIndex, best) => ({ levelIndex, board: BOARDS[levelIndex], best });
const until = (check) => waitFor(check, { timeout: 10_000 });
/** Lets fetched code and storage answer. */
const settle = () => act(() => vi.dynamicImportSettled());

function quickStore() {
  const items = new Map();
  return { getItem: (key) => items.get(key), setItem: (key, text) => void items.set(key, text) };
}

function slowStore() {
  const items = new Map();
  return {
    getItem: async (key) => items.get(key),
    setItem: async (key, text) => void items.set(key, text),
  };
}

async function mount(props) {
  const ref = createRef();
  const calls = Object.fromEntries(
    ['onEnd', 'onError', 'onLevelChange'].map((name) => [name, vi.fn()]),
  );
  const element = (more) => <Sokoban ref={ref} {...calls} {...props} {...more} />;
  const { rerender, unmount } = render(element(), { wrapper: StrictMode });
  const root = screen.getByRole('application');
  await until(() => expect(root.dataset.status).not.toBe('loading'));
  await settle();
  const game = {
    ...calls,
    root,
    unmount,
    handle: ref.current,
    board: () => ref.current.getReplay().setup.level,
    play: (moves) => act(() => ref.current.dispatch(...parseLurd(moves))),
    async set(more) {
      rerender(element(more));
      await settle();
    },
    async press(key) {
      fireEvent.keyDown(root, { key, code: `Key${key.toUpperCase()}` });
      await settle();
    },
    async pick(number) {
      if (!screen.queryByRole('dialog')) await game.press('l');
      fireEvent.click(await screen.findByLabelText(new RegExp(`^Level ${number}\\b`)));
      await settle();
    },
    async drop(name, text) {
      fireEvent.drop(root, { dataTransfer: { files: [new File([text], name)] } });
      await until(() => expect(game.board()).toBe(text.split('\n\n')[0]));
      await settle();
    },
    reload(more) {
      unmount();
      return mount({ ...props, ...more });
    },
  };
  return game;
}

describe('levelIndex', () => {
  test("the player's choices only ask, and the host's are not echoed", async () => {
    const game = await mount({ collection, levelIndex: 1 });
    game.play('rrr');
    await game.press('n');
    await game.pick(4);
    expect(game.onLevelChange.mock.calls).toEqual([[2], [3]]);
    expect(game.board()).toBe(BOARDS[1]);
    await game.set({ levelIndex: 3 });
    expect(game.board()).toBe(BOARDS[3]);
    expect(game.root.dataset.status).toBe('playing');
    expect(game.onLevelChange).toHaveBeenCalledTimes(2);
  });

  test('it moves the campaign on from its first level', async () => {
    const game = await mount({ levelIndex: 0 });
    await game.set({ levelIndex: 70 });
    expect(game.board()).toBe(CAMPAIGN[70]);
  });

  test('it wins over the stored level', async () => {
    const first = await mount({ collection, storageKey: 'k', defaultLevelIndex: 2 });
    first.play('r');
    expect((await first.reload({ levelIndex: 0 })).board()).toBe(BOARDS[0]);
  });

  test('it may change together with the collection', async () => {
    const game = await mount({ collection: BOARDS[0], levelIndex: 0 });
    await game.set({ collection, levelIndex: 3 });
    expect(game.board()).toBe(BOARDS[3]);
    expect(game.onError).not.toHaveBeenCalled();
  });

  test.each([
    [{ levelIndex: 500 }, { levelIndex: undefined }, CAMPAIGN[0]],
    [{ collection, levelIndex: 500 }, { levelIndex: undefined }, BOARDS[0]],
    [{ collection, defaultLevelIndex: 500 }, { defaultLevelIndex: 1 }, BOARDS[1]],
  ])('play begins once a bad index %# is removed or mended', async (bad, mended, board) => {
    const game = await mount(bad);
    expect(game.root.dataset.status).toBe('error');
    await game.set(mended);
    await settle();
    expect([game.root.dataset.status, game.board()]).toEqual(['playing', board]);
  });

  test('play goes on once a bad one is mended', async () => {
    const game = await mount({ collection, levelIndex: 1 });
    await game.set({ levelIndex: 4 });
    expect(screen.getByRole('alert').textContent).toMatch(/^levelIndex .* 0 to 3/);
    await game.set({ levelIndex: 1 });
    expect([game.root.dataset.status, game.board()]).toEqual(['playing', BOARDS[1]]);
  });
});

test.each([
  [{ levelIndex: 72 }, /^levelIndex /],
  [{ levelIndex: NaN }, /^levelIndex /],
  [{ levelIndex: '1' }, /^levelIndex /],
  [{ levelIndex: 1, level: BOARDS[0] }, /^levelIndex /],
  [{ unlock: 'ordered' }, /^unlock /],
  [{ onProgress: 'save' }, /^onProgress /],
  [{ progress: {} }, /^progress /],
  [{ progress: [null] }, /^progress\[0\] /],
  [{ progress: [solved(0, -1)] }, /^progress\[0\]\.best /],
  [{ progress: [{ board: '#', best: 1 }] }, /^progress\[0\]\.board/],
])('%j is reported once, by name', async (props, name) => {
  const { onError } = await mount(props);
  expect(onError.mock.calls).toMatchObject([
    [{ code: 'invalid-option', message: expect.stringMatching(name) }],
  ]);
});

describe('in order', () => {
  const course = { collection, unlock: 'in-order' };

  test('a level opens only once the one before is solved', async () => {
    const game = await mount(course);
    await game.press('n');
    await game.pick(2);
    expect(screen.getByLabelText('Level 2 · Locked').ariaDisabled).toBe('true');
    expect(game.board()).toBe(BOARDS[0]);
    game.play('rr');
    await game.pick(3);
    expect(game.board()).toBe(BOARDS[0]);
    await game.pick(2);
    expect(game.board()).toBe(BOARDS[1]);
  });

  test('winning a board that the handle set up leads nowhere', async () => {
    const game = await mount(course);
    act(() => game.handle.restart({ level: corridor(1) }));
    game.play('r');
    await game.press('n');
    expect([game.root.dataset.status, game.board()]).toEqual(['won', corridor(1)]);
  });

  test('a stored level that is locked stays shut, unless progress opens it', async () => {
    let game = await mount({ collection, storageKey: 'k' });
    await game.pick(3);
    game.play('r');
    game = await game.reload(course);
    expect(game.board()).toBe(BOARDS[0]);
    game = await game.reload({ progress: [solved(1, null)] });
    expect(game.board()).toBe(BOARDS[2]);
  });
});

describe('progress', () => {
  test('it lists each solved level, and is raised only by news', async () => {
    const onProgress = vi.fn();
    const game = await mount({ collection, onProgress, progress: [solved(2, null)] });
    expect(onProgress).not.toHaveBeenCalled();
    game.play('rr');
    await game.press('Enter');
    await game.pick(1);
    game.play('rlrr');
    await game.set({ progress: [solved(2, null)] });
    expect(game.onEnd).toHaveBeenCalledTimes(2);
    expect(onProgress.mock.calls).toEqual([[[solved(0, 2), solved(2, null)]]]);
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
      asyncStorage: slowStore(),
    });
    game.play('rr');
    await settle();
    await game.set({ asyncStorage: slowStore() });
    await until(() => expect(game.root.dataset.status).toBe('playing'));
    game.play('rlrr');
    expect(onProgress.mock.calls).toEqual([[[solved(0, 2)]], [[solved(0, 4)]]]);
  });

  describe.each([
    ['storageKey', (name) => ({ storageKey: name })],
    ['storage', () => ({ storageKey: 'k', storage: quickStore() })],
    ['asyncStorage', () => ({ storageKey: 'k', asyncStorage: slowStore() })],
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

  test('it merges beside an inline async store, once that is known to be the same', async () => {
    const { getItem, setItem } = slowStore();
    const inline = () => ({ asyncStorage: { getItem: (key) => getItem(key), setItem } });
    const onProgress = vi.fn();
    const game = await mount({ collection, onProgress, storageKey: 'k', ...inline() });
    game.play('rr');
    await game.set({ progress: [solved(1, 3)], ...inline() });
    expect(onProgress.mock.calls).toEqual([[[solved(0, 2)]], [[solved(0, 2), solved(1, 3)]]]);
  });

  test.each([
    ['has yet to answer', () => new Promise(() => {}), [solved(0, 2)]],
    ['is down', () => Promise.reject(new Error('offline')), [solved(0, 2), solved(1, 3)]],
  ])('a win is told at once beside an inline store that %s', async (_, getItem, told) => {
    const [store, onProgress] = [slowStore(), vi.fn()];
    const game = await mount({ collection, onProgress, storageKey: 'k', asyncStorage: store });
    await game.set({ progress: [solved(1, 3)], asyncStorage: { ...store, getItem } });
    game.play('rr');
    expect(onProgress.mock.calls).toEqual([[told]]);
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
});

describe('par and stars', () => {
  test("the default level has the campaign's par as it is won, with nothing fetched", () => {
    const [ref, onEnd] = [createRef(), vi.fn()];
    render(<Sokoban ref={ref} onEnd={onEnd} endScreen={({ stars }) => `Got ${stars}`} />);
    act(() => ref.current.dispatch(...parseLurd('uuuulDullDDDuurrDLulD')));
    expect(sokoban.setup().level).toBe(CAMPAIGN[0]);
    expect(onEnd.mock.calls).toMatchObject([[{ par: CAMPAIGN_PARS[0], stars: 3 }]]);
    expect(screen.getByText('Got 3')).toBeTruthy();
  });

  test.each([
    [0, 3],
    [1, 3],
    [2, 2],
    [5, 2],
    [6, 1],
  ])("%i detours on a file's par of 20 earn %i", async (detours, stars) => {
    const file = `${corridor(20)}\n\nSolution\nrl19rR\n\nSolution\n19rR\n\nSolution\nrR`;
    const game = await mount({ collection: file });
    game.play(`${'rl'.repeat(detours)}20r`);
    expect(game.onEnd.mock.calls).toMatchObject([[{ par: 20, stars }]]);
    expect(screen.getByRole('img', { name: `Stars: ${stars} of 3` })).toBeTruthy();
  });

  test("a host's own solutions count only if they win", async () => {
    const levels = [
      { board: BOARDS[1], solutions: ['r', 'rlrrrlll'] },
      { board: BOARDS[0], solutions: ['l'] },
    ];
    const game = await mount({ collection: { levels } });
    game.play('rrr');
    await game.press('n');
    game.play('rr');
    const [[first], [second]] = game.onEnd.mock.calls;
    expect(first).toMatchObject({ par: 5, stars: 3 });
    expect(Object.keys(second)).not.toContain('par');
    expect(game.root.querySelector('[data-part=stars]')).toBeNull();
  });
});

describe('after a reload', () => {
  const FILE = `${corridor(6)}\n\n${corridor(7)}`;
  const kept = { allowFiles: true, storageKey: 'k' };

  test('a level that was only picked comes back, solved or not, until it is played', async () => {
    let game = await mount({ collection, storageKey: 'k' });
    game.play('r');
    await game.pick(3);
    game = await game.reload();
    expect(game.board()).toBe(BOARDS[2]);
    game.play('rrrr');
    await game.pick(3);
    game = await game.reload();
    expect(game.board()).toBe(BOARDS[2]);
    game.play('rrrr');
    expect((await game.reload()).board()).toBe(BOARDS[3]);
  });

  test('a file comes back with its level and its moves, until it is closed', async () => {
    let game = await mount(kept);
    await game.drop('mine.xsb', FILE);
    await game.pick(2);
    game.play('r');
    game = await game.reload();
    expect([game.board(), game.handle.getState().summary.moves]).toEqual([corridor(7), 1]);
    await game.press('l');
    fireEvent.click(screen.getByText('Close this file'));
    expect(game.board()).toBe(CAMPAIGN[0]);
    expect((await game.reload()).board()).toBe(CAMPAIGN[0]);
  });

  test('a file and the level picked in it come back from an async store', async () => {
    const game = await mount({ ...kept, collection, asyncStorage: slowStore() });
    await game.drop('mine.xsb', FILE);
    await game.pick(2);
    expect((await game.reload()).board()).toBe(corridor(7));
  });

  test.each([
    [{ collection }, BOARDS[0]],
    [{ level: BOARDS[1] }, BOARDS[1]],
    [{ levelIndex: 2 }, CAMPAIGN[2]],
    [{ allowFiles: false }, CAMPAIGN[0]],
  ])("the host's props %# win over a file", async (props, board) => {
    const game = await mount(kept);
    await game.drop('mine.xsb', FILE);
    expect((await game.reload(props)).board()).toBe(board);
  });

  test('a file past the limit plays, and says that it will be gone', async () => {
    const game = await mount(kept);
    await game.drop('mine.xsb', FILE);
    await game.drop('big.xsb', `${corridor(8)}\n\n${'; a remark\n'.repeat(20_000)}`);
    expect(game.root.querySelector('[data-part=notice]').textContent).toMatch(
      'big.xsb is over 200 kB',
    );
    expect((await game.reload()).board()).toBe(CAMPAIGN[0]);
  });
});

test("a level that can't be played is told of on opening, until play or other levels begin", async () => {
  const game = await mount({ collection: `######\n#@$$.#\n######\n\n${BOARDS[0]}` });
  const notice = () => game.root.querySelector('[data-part=notice]');
  expect(notice().textContent).toMatch(/Level 1, line 1: .*2 boxes but 1 goal/);
  await game.set({ collection });
  expect(notice()).toBeNull();
  await game.set({ collection: `${BOARDS[1]}\n\n####\n#@$#\n####` });
  expect(notice().textContent).toMatch(/Level 2, line 5/);
  game.play('r');
  expect(notice()).toBeNull();
});

test('a file opens over a single level too', async () => {
  const game = await mount({ level: BOARDS[0], allowFiles: true });
  await game.drop('mine.xsb', corridor(6));
  expect(game.root.dataset.status).toBe('playing');
});

test('moves that are pasted while a level loads are ignored', async () => {
  const store = slowStore();
  let [answer, waiting] = [];
  const asyncStorage = { ...store, getItem: async (key) => (await waiting, store.getItem(key)) };
  const game = await mount({ level: BOARDS[3], storageKey: 'k', asyncStorage });
  act(() => game.root.focus());
  await game.press('o');
  fireEvent.keyDown(await screen.findByRole('dialog'), { key: 'Escape', code: 'Escape' });
  waiting = new Promise((resolve) => (answer = resolve));
  await game.set({ level: BOARDS[2] });
  const paste = () => fireEvent.paste(game.root, { clipboardData: { getData: () => 'r' } });
  const wasLeftAlone = paste();
  answer();
  await until(() => expect(game.root.dataset.status).toBe('playing'));
  expect([wasLeftAlone, game.handle.getReplay().meta.assisted]).toEqual([true, false]);
  paste();
  expect(game.handle.getState().summary.moves).toBe(1);
});
