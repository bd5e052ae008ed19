import { snake } from '@gamelets/core';
import { SlidingPuzzle, Snake, Sokoban, useGame } from '@gamelets/react';
import { fireEvent, renderHook, screen, waitFor } from '@testing-library/react';
import { expect, test, vi } from 'vitest';
import { GATE, REPLAY, TICK, button, expectShown, mount, move, shown } from './mount';

test('Continue raises onStart, and after a reload waits behind the attract mode', async () => {
  const calls = [];
  const props = {
    storageKey: 'kept',
    onStart: () => calls.push('start'),
    onQuit: () => calls.push('quit'),
  };
  const first = mount(Snake, props);
  await expectShown({ status: 'ready' });
  first.call('start');
  first.call('dispatch', TICK);
  first.call('quit');
  first.unmount();
  mount(Snake, { ...props, autoPlay: true });
  fireEvent.click(await screen.findByRole('button', { name: 'Play' }));
  await expectShown({ mode: 'play', status: 'ready' });
  fireEvent.click(button(/^Continue/));
  expect(calls).toEqual(['start', 'quit', 'start']);
});

test('a start that waits for storage is called off by quit', async () => {
  const { result } = renderHook(() => useGame(snake, {}, { storageKey: 'kept' }));
  result.current.start();
  result.current.quit();
  await waitFor(() => expect(result.current.getState().status).toBe('ready'));
});

test('a save whose countdown ran out is not resumed', async () => {
  const onSave = vi.fn();
  const first = mount(Sokoban, { countdownMs: 20, onSave });
  first.call('dispatch', move('up'));
  await expectShown({ status: 'lost' });
  first.unmount();
  mount(Sokoban, { countdownMs: 20, defaultSave: onSave.mock.lastCall[0] });
  await expectShown({ status: 'playing' });
});

test('a start screen that comes after mount keeps defaultSave', async () => {
  mount(Snake, { defaultSave: REPLAY }).update({ startScreen: GATE });
  await expectShown({ status: 'paused' });
});

test("a stored shuffle that nobody has touched waits behind the host's start screen", async () => {
  const props = { size: 3, storageKey: 'kept' };
  const first = mount(SlidingPuzzle, props);
  await waitFor(() => expect(localStorage.getItem('kept')).toContain('G1.'));
  first.unmount();
  mount(SlidingPuzzle, { ...props, startScreen: GATE });
  await waitFor(() => expect(shown().status).not.toBe('loading'));
  expect(shown().status).toBe('ready');
});
