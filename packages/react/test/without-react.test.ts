import { slidingPuzzle, snake, verifyReplay } from '@gamelets/core';
import { expect, test, vi } from 'vitest';
import { replay as replayFeature } from '../src/features/replay';
import { saving } from '../src/features/saving';
import { fourWays } from '../src/input/controls';
import { pressKey, releaseKey } from '../src/input/keyboard';
import { createPlayer } from '../src/player/player';

/** A game on a plain element, played by key, with no React. */
async function mount(game, options, type, settings) {
  const controls = fourWays((direction) => ({ press: { type, direction } }));
  const definition = { game, messages: {}, controls };
  const features = [replayFeature, saving];
  const player = createPlayer({ definition, features, options, settings });
  const element = document.body.appendChild(document.createElement('div'));
  element.tabIndex = 0;
  element.addEventListener('keydown', (event) => pressKey(player, event));
  element.addEventListener('keyup', (event) => releaseKey(player, event));
  player.attach(element);
  player.configure({});
  const unmount = player.connect();
  await vi.waitFor(() => expect(player.getState().status).not.toBe('loading'));
  const press = (key) => {
    for (const type of ['keydown', 'keyup']) {
      element.dispatchEvent(new KeyboardEvent(type, { key, code: key }));
    }
  };
  return { player, press, unmount, shown: () => player.snapshotOf(player.getState()) };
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

    second.player.run('watch');
    await vi.dynamicImportSettled();
    expect(second.shown()).toMatchObject({ status: 'playing', state: game.init(replay.setup) });
    vi.advanceTimersByTime(5000);
    expect(second.shown()).toMatchObject({ status: end, state: ended.state });
    expect(onEnd).toHaveBeenCalledOnce();
    second.unmount();
  },
);
