// What the tests of saving share: tabs with no React, and stores that can be slow, fail or hang.
import { loadRun, sokoban } from '@gamelets/core';
import { createAutopilot } from '@gamelets/core/snake/autopilot';
import { vi } from 'vitest';
import '../src/features/saving/session';
import { controllerOf } from '../src/frame/controller';
import { HOOK_FEATURES } from '../src/frame/hook-features';
import { createPlayer } from '../src/player/player';

export const move = (direction) => ({ type: 'move', direction });

/** Lets every promise run that doesn't wait for a timer. */
export async function settle() {
  await vi.dynamicImportSettled();
  await new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(null);
  });
}

/** Moves fake time on. */
export async function wait(ms) {
  await vi.advanceTimersByTimeAsync(ms);
  await settle();
}

let count = 0;

/**
 * One owner's text, whatever the key. With `delayMs` a read sees the text as it was asked, and a
 * write lands as it is answered. `reads` and `writes` may be set to 'fail' or 'hang'.
 */
export function createStore({ isAsync = false, delayMs, text = null, owner = `u${++count}` } = {}) {
  const store = { text, delayMs, reads: 'work', writes: 'work', calls: [] };
  function answer(kind, task) {
    const health = store[kind];
    const attempt = () => {
      if (health === 'fail') throw new Error('refused');
      return task();
    };
    store.calls.push(kind);
    if (health === 'hang') return new Promise(() => {});
    if (store.delayMs) return new Promise((done) => setTimeout(done, store.delayMs)).then(attempt);
    return isAsync ? Promise.resolve().then(attempt) : attempt();
  }
  store.storage = {
    owner,
    getItem() {
      const { text } = store;
      return answer('reads', () => text);
    },
    setItem: (_, value) => answer('writes', () => void (store.text = value)),
  };
  /** A new object with new functions, as an inline prop is. */
  store.inline = () => ({
    owner,
    getItem: (...args) => store.storage.getItem(...args),
    setItem: (...args) => store.storage.setItem(...args),
  });
  return store;
}

const closers = new Set();

export function closeTabs() {
  closers.forEach((close) => close());
}

/**
 * Games that share a key know that they share a page. So a tab with a `storage`, which ignores the
 * key, gets a key of its own unless it is given one.
 */
export async function openTab(game, options, firstSettings = {}, { offered, features = [] } = {}) {
  const errors = [];
  let settings = {
    storageKey: firstSettings.storage ? `tab${++count}` : 'kept',
    onError: ({ code }) => errors.push(code),
    ...firstSettings,
  };
  const offer = { name: 'offer', resolve: (resolved) => ({ ...resolved, offered }) };
  const player = createPlayer({
    definition: { game, messages: {}, controls: {} },
    features: [offer, ...features, ...HOOK_FEATURES],
    options,
    settings,
  });
  player.configure({});
  const disconnect = player.connect();
  function close() {
    if (closers.delete(close)) disconnect();
  }
  closers.add(close);
  await settle();
  return {
    ...controllerOf(player),
    player,
    errors,
    close,
    status: () => player.getState().status,
    moves: () => player.getReplay().log.length,
    notices: () => player.getState().notices.map(({ message }) => message),
    retry() {
      player.run('retry');
      return settle();
    },
    render(changes, nextOptions = options) {
      options = nextOptions;
      settings = { ...settings, ...changes };
      player.configure({ options, settings });
      return settle();
    },
  };
}

/** Walks to and fro in Sokoban's default level. */
export function walk(tab, count) {
  tab.resume();
  for (let made = 0, first = tab.moves(); made < count; made++)
    tab.dispatch(move((first + made) % 2 ? 'down' : 'up'));
  return settle();
}

export const entryOf = ({ text }, { id } = sokoban) => JSON.parse(text).games[id];
export const movesIn = (store) =>
  Object.values(entryOf(store).saves).map((save) => loadRun(sokoban, save).state.moves);

export async function storeWith(moves, isAsync) {
  const store = createStore({ isAsync });
  const tab = await openTab(sokoban, {}, { storage: store.storage });
  await walk(tab, moves);
  tab.close();
  await settle();
  return store;
}

/** Steers a snake that has walls to one apple, and then lets it run into a wall. */
export function scoreAndCrash({ getState, dispatch }) {
  const pilot = createAutopilot();
  while (getState().summary.score === 0) dispatch(...pilot(getState().state), { type: 'tick' });
  dispatch(...Array(100).fill({ type: 'tick' }));
}
