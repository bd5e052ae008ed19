// What a host's own Testing Library tests do, with no mocks.
import { SlidingPuzzle, Snake, Sokoban, StarWar } from '@gamelets/react';
import { fireEvent, render, screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { createRef } from 'react';
import { expect, test, vi } from 'vitest';
import { OwnGame } from '../../e2e/harness/own-game';

const TILES = [1, 0, 3, 4, 2, 6, 7, 5, 8];

test.each([
  ['Sokoban', Sokoban, { level: '#######\n#.$  @#\n#######' }],
  ['SlidingPuzzle', SlidingPuzzle, { tiles: [0, 1, 3, 4, 2, 6, 7, 5, 8] }],
  ['Snake', Snake, { tickMs: 1000 }],
  ['StarWar', StarWar, {}],
  ['OwnGame', OwnGame, {}],
])('%s is swiped, typed on and clicked', async (name, Game, props) => {
  const ref = createRef();
  const onError = vi.fn();
  const { container } = render(<Game {...props} ref={ref} onError={onError} autoFocus />);
  const user = userEvent.setup();
  await user.keyboard('{Enter}');
  const target = container.querySelector('[data-part=board] :is(svg, canvas)');
  const played = () => ref.current.getReplay().log.length;

  await user.pointer([
    { keys: '[TouchA>]', target, coords: { x: 200, y: 50 } },
    { pointerName: 'TouchA', target, coords: { x: 100, y: 50 } },
    { keys: '[/TouchA]', target, coords: { x: 100, y: 50 } },
  ]);
  const swiped = played();
  expect(swiped).toBeGreaterThan(0);
  await user.keyboard({ Snake: '{ArrowUp}' }[name] ?? '{ArrowRight}');
  expect(played()).toBeGreaterThan(swiped);

  await user.click(target);
  fireEvent.click(target);
  expect(screen.getByRole('application').dataset.status).toBe('playing');
  expect(onError).not.toHaveBeenCalled();
});

test('a click on a tile slides that tile', async () => {
  const ref = createRef();
  const { container } = render(<SlidingPuzzle tiles={TILES} ref={ref} />);
  await userEvent.click(container.querySelector('[data-tile="2"]'));
  expect(ref.current.getState().state.tiles).toEqual([1, 2, 3, 4, 0, 6, 7, 5, 8]);
});
