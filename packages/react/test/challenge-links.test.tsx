import { snake, startRun, toReplay } from '@gamelets/core';
import { Snake } from '@gamelets/react';
import { GameFrame } from '@gamelets/react/frame';
import { fireEvent, screen } from '@testing-library/react';
import { expect, test, vi } from 'vitest';
import { GATE, button, definitionOf, expectShown, lives, mount, shown } from './mount';

test("a challenge can't set the options of a host's own game", async () => {
  const onError = vi.fn();
  const challenge = toReplay(startRun(lives, { count: 99 }));
  mount(GameFrame, { definition: definitionOf(lives), challenge, onError });
  await expectShown({ status: 'error' });
  expect(onError.mock.calls).toMatchObject([[{ code: 'setup-mismatch' }]]);
});

test.each([
  ['setup-mismatch', { setup: { size: 9 }, ticks: 1000 }],
  ['too-many-ticks', { ticks: 200_001 }],
])('a challenge is refused as %s before it is played', async (code, change) => {
  const [onError, reduce] = [vi.fn(), vi.spyOn(snake, 'reduce')];
  mount(Snake, { challenge: { ...toReplay(startRun(snake)), ...change }, onError });
  await expectShown({ status: 'error' });
  expect(onError.mock.calls).toMatchObject([[{ code }]]);
  expect(reduce.mock.calls).toHaveLength(0);
  reduce.mockRestore();
});

test('a broken challenge offers a game without it', async () => {
  const game = mount(Snake, { challenge: 'pricing' });
  await expectShown({ status: 'error' });
  fireEvent.click(button('Start'));
  game.update({});
  expect(shown().status).toBe('playing');
});

test("a broken challenge leads to the host's start screen, not past it", async () => {
  mount(Snake, { challenge: 'pricing', startScreen: GATE });
  await expectShown({ status: 'error' });
  fireEvent.click(button('Start'));
  expect(shown().status).toBe('ready');
});

test('a challenge with a setup out of range is a broken link, which Enter leaves', async () => {
  const challenge = { ...toReplay(startRun(snake)), setup: { size: 1 } };
  mount(Snake, { challenge });
  await expectShown({ status: 'error' });
  fireEvent.keyDown(screen.getByRole('application'), { key: 'Enter', code: 'Enter' });
  expect(shown().status).toBe('playing');
});
