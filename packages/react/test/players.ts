// What the tests of saving share: tabs with no React, and stores that can be slow or fail.
import { vi } from 'vitest';
import { createController } from '../src/frame/controller';
import '../src/player/on-demand';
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

/** A store of one text, which ignores the key. */
export function createStore({ isAsync = false, text = null } = {}) {
  const store = { text, failsToRead: false, failsToWrite: false, writes: 0 };
  const answer = (task) => (isAsync ? Promise.resolve().then(task) : task());
  const refuse = () => {
    throw new Error('refused');
  };
  store.storage = {
    getItem: () => answer(() => (store.failsToRead ? refuse() : store.text)),
    setItem: (_, value) =>
      answer(() => {
        if (store.failsToWrite) refuse();
        store.text = value;
        store.writes++;
      }),
  };
  /** A new object with new functions, as an inline prop is. */
  store.inline = () => ({
    getItem: (key) => store.storage.getItem(key),
    setItem: (key, value) => store.storage.setItem(key, value),
  });
  return store;
}

const closers = new Set();

export function closeTabs() {
  closers.forEach((close) => close());
}

export async function openTab(game, firstOptions, firstSettings, frame = {}) {
  const errors = [];
  let options = firstOptions;
  let settings = { storageKey: 'kept', onError: ({ code }) => errors.push(code), ...firstSettings };
  const player = createPlayer(game, options, settings, { frame });
  player.configure(options, settings);
  const disconnect = player.connect();
  function close() {
    if (closers.delete(close)) disconnect();
  }
  closers.add(close);
  await settle();
  return {
    ...createController(player),
    player,
    errors,
    close,
    status: () => player.getState().status,
    moves: () => player.getReplay().log.length,
    notices: () => player.getState().failures.map(({ topic }) => topic),
    retry() {
      player.getState().failures.forEach(({ retry }) => retry());
      return settle();
    },
    render(changes, nextOptions = options) {
      options = nextOptions;
      settings = { ...settings, ...changes };
      player.configure(options, settings);
      return settle();
    },
  };
}
