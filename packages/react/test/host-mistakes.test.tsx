import { GameError, slidingPuzzle, snake, sokoban, starWar } from '@gamelets/core';
import { SlidingPuzzle, Snake, Sokoban, StarWar, useGame } from '@gamelets/react';
import { act, render, renderHook } from '@testing-library/react';
import { createRef } from 'react';
import { describe, expect, test, vi } from 'vitest';
import { CORRIDOR, RIGHT, STRICT, button, mount, root, untilStatus } from './mount';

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

test('one wrong word in a list costs only itself, and is logged where nobody listens', () => {
  const error = vi.spyOn(console, 'error').mockImplementation(() => {});
  mount(Sokoban, { disableCommands: ['hint', 'undoo'] });
  expect(button('Hint')).toBeNull();
  expect(error.mock.calls).toEqual([[expect.stringContaining('disableCommands[1]')]]);
});

test('a bad countdown beside a controller is reported', () => {
  const onError = vi.fn();
  const { result } = renderHook(() => useGame(sokoban, {}, { onError }));
  mount(Sokoban, { controller: result.current, countdownMs: -1 });
  expect(onError.mock.calls).toMatchObject([[{ code: 'invalid-option' }]]);
});
