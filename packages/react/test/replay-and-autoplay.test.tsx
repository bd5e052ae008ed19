import { sokoban, startRun, toReplay } from '@gamelets/core';
import { Snake, Sokoban } from '@gamelets/react';
import { expect, test } from 'vitest';
import { REPLAY, button, expectShown, mount, shown } from './mount';

test("a change of autoPlay leaves the host's replay on show", () => {
  mount(Snake, { replay: REPLAY }).update({ autoPlay: false });
  expect(shown().mode).toBe('replay');
});

test('autoPlay begins once a bad option is mended', () => {
  mount(Snake, { autoPlay: true, size: 1, onError() {} }).update({ size: 9 });
  expect(shown().mode).toBe('autoplay');
});

test('paused holds when it was set during a replay', () => {
  const game = mount(Sokoban);
  const replay = toReplay(startRun(sokoban));
  game.update({ replay });
  game.update({ replay, paused: true });
  game.update({ paused: true });
  expect(shown().status).toBe('paused');
});

test("a hidden footer hides the attract mode's bar too", async () => {
  mount(Snake, { autoPlay: true, hideParts: ['footer'] });
  await expectShown({ mode: 'autoplay', status: 'playing' });
  expect(button('Play')).toBeNull();
});
