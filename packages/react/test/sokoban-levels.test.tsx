import { sokoban } from '@gamelets/core';
import { CAMPAIGN, CAMPAIGN_PARS } from '@gamelets/core/internal/games/sokoban/campaign';
import { parseLurd } from '@gamelets/core/sokoban';
import { Sokoban } from '@gamelets/react';
import { act, fireEvent, render, screen } from '@testing-library/react';
import { createRef } from 'react';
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

  test.each([
    ['localStorage', () => ({})],
    ['a server', () => ({ storage: slowStore() })],
  ])('the level last played comes before one picked in another tab, in %s', async (_, storeOf) => {
    const props = { collection, storageKey: 'k', defaultLevelIndex: 1, ...storeOf() };
    const first = await mount(props);
    first.play('r');
    await settle();
    const second = await mount(props);
    await second.pick(4);
    second.unmount();
    await settle();
    first.play('r');
    await settle();
    const game = await first.reload();
    expect([game.board(), game.handle.getState().summary.moves]).toEqual([BOARDS[1], 2]);
  });

  test('the picker marks the levels in progress', async () => {
    const marked = () => screen.getAllByLabelText(/In progress/).map(({ title }) => title);
    let game = await mount({ collection, storageKey: 'k' });
    game.play('r');
    await game.pick(2);
    game.play('rrr');
    await game.pick(3);
    game.play('r');
    await game.press('l');
    expect(marked()).toEqual(['Level 1 · In progress', 'Level 3 · In progress']);
    await game.pick(4);
    game = await game.reload();
    await game.press('l');
    expect(marked()).toEqual(['Level 1 · In progress', 'Level 3 · In progress']);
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
    const game = await mount({ ...kept, collection, storage: slowStore() });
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
  const storage = { ...store, getItem: async (...args) => (await waiting, store.getItem(...args)) };
  const game = await mount({ level: BOARDS[3], storageKey: 'k', storage });
  act(() => game.root.focus());
  await game.press('o');
  fireEvent.keyDown(game.root, { key: 'Control', ctrlKey: true });
  await act(() => vi.dynamicImportSettled());
  fireEvent.keyDown(await screen.findByRole('dialog'), { key: 'Escape', code: 'Escape' });
  waiting = new Promise((resolve) => (answer = resolve));
  await game.set({ storageKey: 'other' });
  const paste = () => fireEvent.paste(game.root, { clipboardData: { getData: () => 'r' } });
  const wasLeftAlone = paste();
  answer();
  await until(() => expect(game.root.dataset.status).toBe('playing'));
  expect([wasLeftAlone, game.handle.getReplay().meta.assisted]).toEqual([true, false]);
  paste();
  expect(game.handle.getState().summary.moves).toBe(1);
});
