import { Snake, StarWar } from '@gamelets/react';
import { act, fireEvent, render, screen } from '@testing-library/react';
import { createRef } from 'react';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import '../src/games/snake/effects';

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

const click = (name) => fireEvent.click(screen.getByRole('button', { name }));
const pass = (ms) => act(() => vi.advanceTimersByTimeAsync(ms));

async function start(Game, props) {
  const ref = createRef();
  render(<Game ref={ref} seed={1} {...props} />);
  await act(() => vi.dynamicImportSettled());
  click('Start');
  await act(() => vi.dynamicImportSettled());
  return { handle: ref.current, ticks: () => ref.current.getReplay().ticks };
}

test('classic Snake sets off at once', async () => {
  const { ticks } = await start(Snake);
  await pass(200);
  expect(ticks()).toBe(1);
});

test.each(['rush', 'maze'])('%s gives the player a moment to see the board', async (mode) => {
  const { ticks } = await start(Snake, { mode });
  await pass(1500);
  expect(ticks()).toBe(0);
  await pass(200);
  expect(ticks()).toBe(1);
});

test('walls bring the wait to classic too, and a pause brings it back', async () => {
  const { handle, ticks } = await start(Snake, { edges: 'walls' });
  await pass(1700);
  expect(ticks()).toBe(1);
  act(() => handle.pause());
  act(() => handle.resume());
  await pass(1500);
  expect(ticks()).toBe(1);
  await pass(125);
  expect(ticks()).toBe(2);
});

test.each(['ArrowLeft', 'ArrowUp'])('%s ends the wait', async (key) => {
  const { handle, ticks } = await start(Snake, { mode: 'rush' });
  await pass(300);
  fireEvent.keyDown(handle.element, { key, code: key });
  await pass(200);
  expect(ticks()).toBe(1);
});

test.each([Snake, StarWar])('Continue shows the game before it goes on: %#', async (Game) => {
  const { handle, ticks } = await start(Game);
  await pass(500);
  const played = ticks();
  act(() => handle.quit());
  await pass(1000);
  click(/^Continue · Classic · Score: 0/);
  await pass(1400);
  expect(ticks()).toBe(played);
  await pass(400);
  expect(ticks()).toBeGreaterThan(played);
});
