// What tests of mounted games share.
import { encodeReplay, play, snake, startRun, toReplay } from '@gamelets/core';
import { act, render, screen, waitFor } from '@testing-library/react';
import { StrictMode, createRef } from 'react';
import { expect } from 'vitest';

export const STRICT = { wrapper: StrictMode };
/** Won by two steps to the right. */
export const CORRIDOR = '######\n#@ $.#\n######';
/** A host's screen with something to focus. */
export const GATE = <input type="checkbox" />;
export const move = (direction) => ({ type: 'move', direction });
export const RIGHT = move('right');
export const TICK = { type: 'tick' };
export const REPLAY = encodeReplay(toReplay(play(startRun(snake), TICK)));
/** A game with no seed, whose one option matters. */
export const lives = {
  id: 'lives',
  rulesVersion: 1,
  best: 'highest',
  setup: ({ count = 1 } = {}) => ({ count }),
  init: ({ count = 1 } = {}) => count,
  reduce: (state) => state,
  parseAction: (action) => action,
  summary: (score) => ({ outcome: 'playing', score }),
};
export const definitionOf = (game) => ({ game, messages: { title: 'Mine' }, controls: {} });
export const root = () => screen.getByRole('application');
export const shown = () => root().dataset;
export const untilStatus = (handle, status) =>
  waitFor(() => expect(handle.getState().status).toBe(status));
export const expectShown = (expected) =>
  waitFor(() => expect({ ...shown() }).toMatchObject(expected));
export const button = (name) => screen.queryByRole('button', { name });

export function mount(Game, props) {
  const ref = createRef();
  const view = render(<Game {...props} ref={ref} />, STRICT);
  return {
    ...view,
    update: (next) => view.rerender(<Game {...props} {...next} ref={ref} />),
    call: (name, ...args) => act(() => ref.current[name](...args)),
  };
}
