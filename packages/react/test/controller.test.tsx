import { play, slidingPuzzle, snake, sokoban, starWar, startRun, toReplay } from '@gamelets/core';
import { SlidingPuzzle, Snake, Sokoban, StarWar, useGame, useGameState } from '@gamelets/react';
import { GameFrame } from '@gamelets/react/frame';
import { act, render, renderHook, screen, waitFor } from '@testing-library/react';
import { createRef } from 'react';
import { describe, expect, test } from 'vitest';
import {
  CORRIDOR,
  RIGHT,
  STRICT,
  definitionOf,
  expectShown,
  lives,
  mount,
  root,
  untilStatus,
} from './mount';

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

test('an inline definition does not render its parent again and again', () => {
  let renders = 0;
  function Page() {
    const controller = useGame(lives);
    useGameState(controller, (snapshot) => [{ ...snapshot }]);
    if (++renders > 20) throw new Error('It loops');
    return <GameFrame controller={controller} definition={definitionOf(lives)} />;
  }
  render(<Page />);
  expect(renders).toBeLessThan(6);
});

test("a controller's daily Sokoban opens when its view mounts later", async () => {
  const { result } = renderHook(() => useGame(sokoban, {}, { daily: '2027-03-01' }));
  mount(Sokoban, { controller: result.current });
  await expectShown({ status: 'playing' });
});
