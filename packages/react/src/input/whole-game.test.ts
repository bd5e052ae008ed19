import { slidingPuzzle, snake, verifyReplay } from '@gamelets/core';
import { expect, test, vi } from 'vitest';
import { createPlayer } from '../player/player';
import { snapshotOf } from '../player/state';
import { startViewer } from '../features/replay/viewer';
import { CONFIRM } from './commands';
import { DIRECTION_KEYS, fourWays } from './controls';
import { pressKey, releaseKey } from './keyboard';
import { createRouter } from './router';

/** A game on a plain element, played by key, with no React. */
async function mount(game, options, type, settings) {
  const player = createPlayer(game, options, settings);
  const router = createRouter(player, () => ({
    controls: fourWays((direction) => ({ press: { type, direction } })),
    commands: [{ intent: CONFIRM, run: () => (player.start(), player.resume()) }],
  }));
  const element = document.body.appendChild(document.createElement('div'));
  element.addEventListener('keydown', (event) => pressKey(router, DIRECTION_KEYS, event));
  element.addEventListener('keyup', (event) => releaseKey(router, event));
  player.attach(element);
  player.configure(options, settings);
  const unmount = player.connect();
  await vi.waitFor(() => expect(player.getState().status).not.toBe('loading'));
  const press = (key) => {
    for (const type of ['keydown', 'keyup']) {
      element.dispatchEvent(new KeyboardEvent(type, { key, code: key }));
    }
  };
  return { player, press, unmount, shown: () => snapshotOf(player.getState()) };
}

test.each([
  [slidingPuzzle, { tiles: [1, 2, 3, 0, 5, 6, 4, 7, 8] }, 'move', ['Up'], ['Left', 'Left'], 'won'],
  [snake, { size: 15, edges: 'walls' }, 'turn', ['Left'], ['Down'], 'lost'],
])(
  '$id is played, saved, restored and watched back',
  async (game, options, type, early, late, end) => {
    const onEnd = vi.fn();
    const settings = { storageKey: 'kept', onEnd };
    const playOn = ({ press }, directions, ms) => {
      vi.useFakeTimers();
      press('Enter');
      for (const direction of directions) press(`Arrow${direction}`);
      vi.advanceTimersByTime(ms);
    };

    const first = await mount(game, options, type, settings);
    playOn(first, early, 300);
    const left = first.shown().state;
    first.unmount();
    vi.useRealTimers();
    expect(first.player.getReplay().log).toHaveLength(early.length);

    const second = await mount(game, options, type, settings);
    expect(second.shown()).toMatchObject({ status: 'paused', state: left });
    playOn(second, late, 5000);
    const ended = second.shown();
    const [[{ replay }]] = onEnd.mock.calls;
    expect(ended.status).toBe(end);
    expect(verifyReplay(game, replay, { expect: replay.setup })).toMatchObject({
      ok: true,
      summary: ended.summary,
    });

    second.player.watch(replay);
    startViewer(second.player, false);
    expect(second.shown()).toMatchObject({ status: 'playing', state: game.init(replay.setup) });
    vi.advanceTimersByTime(5000);
    expect(second.shown()).toMatchObject({ status: end, state: ended.state });
    expect(onEnd).toHaveBeenCalledOnce();
    second.unmount();
  },
);
