import { slidingPuzzle, snake, sokoban, starWar, verifyReplay } from '@gamelets/core';
import { act, renderHook } from '@testing-library/react';
import { StrictMode } from 'react';
import { describe, expect, test, vi } from 'vitest';
import { useGame, useGameState } from '../src/frame/useGame';

const move = (direction) => ({ type: 'move', direction });
const TWO_FROM_SOLVED = { tiles: [1, 2, 3, 4, 5, 6, 0, 7, 8] };

function mount(game, options, settings = {}) {
  const hook = renderHook((props) => useGame(game, props.options, props.settings), {
    initialProps: { options, settings },
    wrapper: StrictMode,
  });
  return {
    controller: hook.result.current,
    unmount: hook.unmount,
    update: (next) => hook.rerender({ options, settings, ...next }),
  };
}

describe('a game without an interface', () => {
  test('has its own clock', () => {
    vi.useFakeTimers();
    const { controller, unmount } = mount(snake, { seed: 1 });
    expect(vi.getTimerCount()).toBe(0);
    controller.start();
    vi.advanceTimersByTime(1020);
    expect(controller.getReplay().ticks).toBe(8);
    unmount();
    expect(vi.getTimerCount()).toBe(0);
  });

  test('raises each callback once, in order', () => {
    const calls = [];
    const { controller } = mount(slidingPuzzle, TWO_FROM_SOLVED, {
      onStart: () => calls.push('start'),
      onScoreChange: (score) => calls.push(score),
      onEnd: ({ outcome, replay }) =>
        calls.push(outcome, verifyReplay(slidingPuzzle, replay, { expect: TWO_FROM_SOLVED }).ok),
    });
    expect(calls).toEqual([]);
    for (const direction of ['right', 'left', 'left', 'right'])
      controller.dispatch(move(direction));
    expect(calls).toEqual(['start', 1, 2, 'won', true]);
  });

  test('a listener that dispatches hides no state from the next', () => {
    const { controller } = mount(sokoban, {}, { onStart: () => controller.dispatch(move('up')) });
    const seen = [];
    controller.subscribe(({ summary }) => seen.push(summary.moves));
    controller.dispatch(move('up'));
    expect(seen).toEqual([1, 2]);
  });

  test('a selector may return a new object', () => {
    let renders = 0;
    const { controller } = mount(sokoban);
    const { result } = renderHook(() => {
      renders++;
      return useGameState(controller, ({ summary }) => ({ pushes: summary.pushes }));
    });
    act(() => controller.dispatch(move('up')));
    expect([result.current, renders]).toEqual([{ pushes: 0 }, 1]);
  });
});

test('a selector that never returns the same value does not loop', () => {
  const { controller } = mount(snake);
  const { result } = renderHook(() => useGameState(controller, ({ state }) => new Set(state.body)));
  expect(result.current.size).toBe(3);
});

test('a game whose view has gone pauses', async () => {
  const { controller } = mount(snake);
  controller.attach(document.createElement('div'));
  controller.start();
  controller.attach(null);
  await Promise.resolve();
  expect(controller.getState().status).toBe('paused');
});

describe('options', () => {
  test("given to restart replace the last restart's", () => {
    const { controller } = mount(slidingPuzzle);
    controller.restart(TWO_FROM_SOLVED);
    controller.restart({ size: 4 });
    expect(controller.getState().state.rows).toBe(4);
  });

  test('that change hand the old game to the old onSave', () => {
    const [monday, tuesday] = [vi.fn(), vi.fn()];
    const { controller, update } = mount(snake, { seed: 'monday' }, { onSave: monday });
    controller.start();
    update({ options: { seed: 'tuesday' }, settings: { onSave: tuesday } });
    expect(monday.mock.lastCall[0].setup.seed).toBe('monday');
    expect(tuesday).not.toHaveBeenCalled();
  });

  test('that change ignore a defaultSave that came after mount', () => {
    const { controller, update } = mount(sokoban);
    controller.dispatch(move('up'));
    update({
      options: { level: '#####\n#@$.#\n#####' },
      settings: { defaultSave: controller.getReplay() },
    });
    expect(controller.getState().status).toBe('playing');
  });

  test('are compared by value', () => {
    const { controller, update } = mount(slidingPuzzle, TWO_FROM_SOLVED);
    controller.dispatch(move('left'));
    update({ options: structuredClone(TWO_FROM_SOLVED) });
    expect(controller.getState().summary.moves).toBe(1);
    update({ options: { size: 5 } });
    expect(controller.getState()).toMatchObject({ state: { rows: 5 }, summary: { moves: 0 } });
  });

  test.each([
    [{}, 2],
    [{ seed: 'day' }, 1],
  ])('with %j two games have %i seeds', (options, count) => {
    const { controller } = mount(snake, options);
    const seeds = [controller.start, controller.restart].map((begin) => {
      begin();
      return controller.getReplay().setup.seed;
    });
    expect(new Set(seeds).size).toBe(count);
  });

  test('bad ones are reported once, and good ones mend the game', () => {
    const onError = vi.fn();
    const { controller, update } = mount(snake, { size: NaN }, { onError });
    controller.start();
    expect(controller.getState().status).toBe('error');
    expect(onError.mock.calls).toMatchObject([[{ code: 'invalid-option' }]]);
    update({ options: { size: 9 } });
    expect(controller.getState().status).toBe('ready');
  });

  test('bad ones given to restart lose nothing', () => {
    const onError = vi.fn();
    const { controller } = mount(sokoban, {}, { onError });
    controller.dispatch(move('up'));
    controller.restart({ level: '###' });
    expect(onError).toHaveBeenCalledOnce();
    expect(controller.getState()).toMatchObject({ status: 'playing', summary: { moves: 1 } });
  });
});

test("a puzzle's restart is one undo step, from a pause too", () => {
  const { controller } = mount(sokoban);
  controller.dispatch(move('up'), move('up'));
  controller.pause();
  controller.restart();
  expect(controller.getState()).toMatchObject({ status: 'playing', summary: { moves: 0 } });
  controller.undo();
  expect(controller.getState().summary.moves).toBe(2);
});

test('quitting calls onQuit and not onEnd', () => {
  const settings = { onQuit: vi.fn(), onEnd: vi.fn() };
  const { controller } = mount(snake, {}, settings);
  controller.start();
  controller.quit();
  expect(controller.getState().status).toBe('ready');
  expect(settings.onQuit).toHaveBeenCalledOnce();
  expect(settings.onEnd).not.toHaveBeenCalled();
});

describe('pausing', () => {
  const fire = { type: 'press', control: 'fire' };

  test('logs a release for each held control, and ignores other actions', () => {
    const { controller } = mount(starWar);
    controller.start();
    controller.dispatch(fire);
    controller.pause();
    controller.dispatch({ type: 'press', control: 'left' });
    expect(controller.getReplay().log).toEqual([
      [0, fire],
      [0, { ...fire, type: 'release' }],
    ]);
  });

  test('when controlled, only asks', () => {
    const onPausedChange = vi.fn();
    const { controller, update } = mount(snake, {}, { paused: false, onPausedChange });
    controller.start();
    controller.pause();
    expect(controller.getState().status).toBe('playing');
    update({ settings: { paused: true, onPausedChange } });
    controller.resume();
    expect(controller.getState().status).toBe('paused');
    expect(onPausedChange.mock.calls).toEqual([[true], [false]]);
  });

  test('by a hidden tab overrules the host', () => {
    const onPausedChange = vi.fn();
    const { controller } = mount(snake, {}, { paused: false, onPausedChange });
    controller.start();
    vi.spyOn(document, 'visibilityState', 'get').mockReturnValue('hidden');
    document.dispatchEvent(new Event('visibilitychange'));
    expect(controller.getState().status).toBe('paused');
    expect(onPausedChange.mock.calls).toEqual([[true]]);
  });
});
