// Faults of 0.1.0, each of which came from who owned what. Those that need a browser are in
// packages/e2e/browser/faults.spec.ts.
import {
  GameError,
  play,
  slidingPuzzle,
  snake,
  sokoban,
  starWar,
  startRun,
  toReplay,
} from '@gamelets/core';
import { SlidingPuzzle, Snake, Sokoban, StarWar, useGame, useGameState } from '@gamelets/react';
import { act, render, renderHook, screen, waitFor } from '@testing-library/react';
import { createRef, StrictMode } from 'react';
import { describe, expect, test, vi } from 'vitest';

const STRICT = { wrapper: StrictMode };
/** Won by two steps to the right. */
const CORRIDOR = '######\n#@ $.#\n######';
const RIGHT = { type: 'move', direction: 'right' };

const root = () => screen.getByRole('application');
const untilStatus = (handle, status) =>
  waitFor(() => expect(handle.getState().status).toBe(status));

describe('options in another order of keys', () => {
  test("keep a component's game", async () => {
    const ref = createRef();
    const { rerender } = render(<SlidingPuzzle ref={ref} size={{ rows: 4, columns: 3 }} />, STRICT);
    await untilStatus(ref.current, 'playing');
    act(() => ref.current.dispatch(RIGHT, { type: 'move', direction: 'left' }));
    const { state } = ref.current.getState();
    expect(state.moves).toBeGreaterThan(0);

    await act(async () => rerender(<SlidingPuzzle ref={ref} size={{ columns: 3, rows: 4 }} />));
    expect(ref.current.getState().state).toEqual(state);
  });

  test("keep a controller's game", async () => {
    const { result, rerender } = renderHook((options) => useGame(snake, options), {
      ...STRICT,
      initialProps: { seed: 1, edges: 'wrap' },
    });
    act(() => result.current.start());
    await untilStatus(result.current, 'playing');
    await act(async () => rerender({ edges: 'wrap', seed: 1 }));
    expect(result.current.getState().status).toBe('playing');
  });
});

test('a controller plays on after a view that showed a replay has gone', async () => {
  const replay = toReplay(play(startRun(sokoban, { level: CORRIDOR }), RIGHT, RIGHT));
  const controller = renderHook(() => useGame(sokoban, { level: CORRIDOR }), STRICT).result.current;
  const view = render(<Sokoban controller={controller} replay={replay} />, STRICT);
  await screen.findByRole('slider');
  await act(async () => view.unmount());

  act(() => controller.dispatch(RIGHT));
  expect(controller.getState()).toMatchObject({ status: 'playing', summary: { moves: 1 } });
  expect(controller.getReplay().log).toHaveLength(1);
});

test.each([
  ['Sokoban', Sokoban, sokoban],
  ['Sliding puzzle', SlidingPuzzle, slidingPuzzle],
  ['StarWar', StarWar, starWar],
  ['Snake', Snake, snake],
])("%s shows a host's rules that wrap its own under another id", async (title, Game, game) => {
  const rules = { ...game, id: 'house-rules' };
  const controller = renderHook(() => useGame(rules), STRICT).result.current;
  render(<Game controller={controller} />, STRICT);
  await waitFor(() => expect(root().dataset.status).not.toBe('loading'));
  expect(root().getAttribute('aria-label')).toMatch(new RegExp(`^${title}$`, 'i'));
  expect(root().textContent).not.toMatch(/house-rules|undefined/);

  act(() => controller.start());
  await waitFor(() => expect(root().dataset.status).toBe('playing'));
  expect(controller.getReplay().game).toBe('house-rules');
});

describe('beside a controller', () => {
  /** What the console was told about `useGame`, after a render and a second one. */
  async function warningsFor(Game, game, props) {
    const warn = vi.spyOn(console, 'warn').mockImplementation(() => {});
    const controller = renderHook(() => useGame(game), STRICT).result.current;
    const { rerender } = render(<Game controller={controller} {...props} />, STRICT);
    await act(async () => rerender(<Game controller={controller} {...props} />));
    return warn.mock.calls.map((call) => call.join(' ')).filter((text) => text.includes('useGame'));
  }

  test.each([
    ['storageKey', 'kept', Snake, snake],
    ['onEnd', () => {}, Sokoban, sokoban],
    ['lives', 5, StarWar, starWar],
  ])('%s gets one warning, which says where it goes', async (prop, value, Game, game) => {
    expect(await warningsFor(Game, game, { [prop]: value })).toEqual([
      expect.stringContaining(prop),
    ]);
  });

  test.each([
    [Sokoban, sokoban],
    [SlidingPuzzle, slidingPuzzle],
  ])("the view's own props get none: %#", async (Game, game) => {
    expect(await warningsFor(Game, game, { theme: 'dark', hints: false })).toEqual([]);
  });
});

test.each(['onStart', 'onScoreChange', 'onSave'])(
  'when %s throws, onError hears of it and the game still ends',
  async (callback) => {
    const thrown = new Error('The host has a fault');
    const ref = createRef();
    const onEnd = vi.fn();
    const onError = vi.fn();
    const fail = () => {
      throw thrown;
    };
    const props = { onEnd, onError, [callback]: fail };
    render(<Sokoban ref={ref} level={CORRIDOR} {...props} />, STRICT);
    await untilStatus(ref.current, 'playing');

    act(() => ref.current.dispatch(RIGHT, RIGHT));
    expect(root().dataset.status).toBe('won');
    expect(onEnd.mock.calls).toMatchObject([[{ outcome: 'won', moves: 2 }]]);
    expect(onError).toHaveBeenCalledOnce();
    const [error] = onError.mock.lastCall;
    expect(error).toBeInstanceOf(GameError);
    expect(error.code).toBe('callback-failed');
    expect(error.cause).toBe(thrown);
  },
);

test('a selection is fresh when a key that held undefined gives way to another', async () => {
  const { result } = renderHook(() => {
    const controller = useGame(sokoban, { level: CORRIDOR });
    const selection = useGameState(controller, ({ summary }) =>
      summary.moves === 0 ? { a: undefined } : { b: 1 },
    );
    return { controller, selection };
  }, STRICT);
  await untilStatus(result.current.controller, 'playing');
  act(() => result.current.controller.dispatch(RIGHT));
  expect(result.current.selection).toEqual({ b: 1 });
});
