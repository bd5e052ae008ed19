import { SlidingPuzzle, Snake, Sokoban } from '@gamelets/react';
import { fireEvent, screen } from '@testing-library/react';
import { createPortal } from 'react-dom';
import { expect, test } from 'vitest';
import { GATE, TICK, mount, move, shown } from './mount';

test.each([
  ['a portal', createPortal(<p>Terms</p>, document.body)],
  ['a wrong value', { title: 'Terms' }],
])('a start screen that is %s still keeps the player out', (_, startScreen) => {
  mount(SlidingPuzzle, { size: 3, startScreen, onError() {} });
  expect(shown().status).toBe('ready');
});

test('a start screen that comes after mount holds a puzzle, unless it is being played', () => {
  const game = mount(Sokoban);
  game.update({ startScreen: 'Terms' });
  expect(shown().status).toBe('ready');
  game.update({});
  game.call('dispatch', move('up'));
  game.update({ startScreen: 'Terms' });
  expect(shown().status).toBe('playing');
});

test('endScreen={null} leaves the buttons alone on the card', () => {
  mount(SlidingPuzzle, { tiles: [1, 2, 0, 3], endScreen: null }).call('dispatch', move('left'));
  expect(document.querySelector('[data-part=card]').textContent).toBe('Play againWatch replay');
});

test("keys in the host's screens are the host's", () => {
  const game = mount(Snake, { size: 5, edges: 'walls', startScreen: GATE, endScreen: GATE });
  const press = (key) => fireEvent.keyDown(screen.getByRole('checkbox'), { key });
  expect(press('ArrowDown')).toBe(true);
  game.call('start');
  game.call('dispatch', ...Array(9).fill(TICK));
  press('q');
  expect(shown().status).toBe('lost');
});
