// A game under way is never dropped by one stray key or tap.
import { slidingPuzzle, snake, sokoban, starWar } from '@gamelets/core';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { takeBack } from '../src/features/take-back';
import { closeTabs, createStore, move, openTab, settle, wait, walk } from './players';

const TICK = { type: 'tick' };
const TICKS = [TICK, TICK, TICK];
const SLIDES = ['up', 'down', 'up', 'left', 'right'].map(move);
const newGame = (tab) => tab.player.newGame();

afterEach(closeTabs);

async function played(game, actions, settings) {
  const tab = await openTab(
    game,
    {},
    { storageKey: undefined, ...settings },
    { features: [takeBack] },
  );
  tab.start();
  for (const action of actions) tab.dispatch(action);
  return [tab, tab.getState().state];
}

describe.each([
  ['Start after Quit', snake, TICKS, (tab) => (tab.quit(), tab.start())],
  ['Restart', starWar, TICKS, (tab) => tab.restart()],
  ['New shuffle', slidingPuzzle, SLIDES, newGame],
  ['New shuffle, twice', slidingPuzzle, SLIDES, (tab) => (newGame(tab), newGame(tab))],
  ['Restart, twice', snake, TICKS, (tab) => (tab.restart(), tab.dispatch(TICK), tab.restart())],
])('%s', (_, game, actions, stray) => {
  test('can be undone with no store', async () => {
    const [tab, state] = await played(game, actions);
    stray(tab);
    expect(tab.notices()).toEqual(['gameReplaced']);
    tab.run('previousGame');
    expect([tab.getState().state, tab.notices()]).toEqual([state, []]);
    expect(tab.status()).toBe(game.tickMs ? 'paused' : 'playing');
  });

  test('once undone, leaves the game in the store and with the host', async () => {
    const [{ storage }, onSave] = [createStore(), vi.fn()];
    const [tab, state] = await played(game, actions, { storageKey: 'k', storage, onSave });
    stray(tab);
    await settle();
    tab.run('previousGame');
    await settle();
    expect(onSave.mock.lastCall[0].setup).toEqual(tab.getReplay().setup);
    expect((await openTab(game, {}, { storage })).getState().state).toEqual(state);
  });
});

test('nothing is offered for a game that was untouched or over', async () => {
  const [tab] = await played(snake, []);
  tab.restart({ edges: 'walls', size: 5 });
  tab.dispatch(...TICKS, ...TICKS);
  expect(tab.status()).toBe('lost');
  tab.start();
  expect(tab.notices()).toEqual([]);
});

test('the notice goes as play goes on, and the pause card still leads back', async () => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'requestAnimationFrame'] });
  const [tab, state] = await played(snake, TICKS);
  tab.player.setWaitingForArt(true);
  tab.restart();
  await wait(5000);
  expect([tab.notices(), tab.run('previousGame')]).toEqual([[], false]);
  tab.pause();
  tab.run('previousGame');
  expect(tab.getState().state).toEqual(state);
});

test('with no store, a level that was left is offered when it is opened again', async () => {
  const [tab, state] = await played(sokoban, [move('up')]);
  await tab.render({}, { level: '#####\n#@$.#\n#####' });
  expect(tab.notices()).toEqual([]);
  await tab.render({}, {});
  tab.run('previousGame');
  expect(tab.getState().state).toEqual(state);
});

test("one user's game is not offered to the next", async () => {
  const [tab] = await played(sokoban, [], { storageKey: 'k', storage: createStore().storage });
  await walk(tab, 2);
  newGame(tab);
  await tab.render({ storage: createStore().storage });
  tab.pause();
  expect([tab.notices(), tab.run('previousGame')]).toEqual([[], false]);
});

test('with no store, each of two levels that were left is offered again', async () => {
  const levels = ['########\n#@   $.#\n########', '#########\n#@    $.#\n#########'];
  const tab = await openTab(
    sokoban,
    { level: levels[0] },
    { storageKey: undefined },
    { features: [takeBack] },
  );
  for (const level of [levels[1], levels[0]]) {
    tab.dispatch(move('right'));
    tab.player.configure({ options: { level } });
  }
  tab.run('previousGame');
  expect([tab.getState().state.moves, tab.notices()]).toEqual([1, []]);
});
