import { snake } from '@gamelets/core';
import { useGame } from '@gamelets/react';
import { defineGame, GameFrame } from '@gamelets/react/frame';
import { act, fireEvent, render, screen, waitFor } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { StrictMode, createRef } from 'react';
import { expect, test, vi } from 'vitest';

/** Counts to three, by steps that a held boost doubles. Every release has an effect. */
const counter = {
  id: 'counter',
  rulesVersion: 1,
  best: 'highest',
  setup: () => ({}),
  init: () => ({ count: 0, isBoosted: false }),
  reduce(state, { type }) {
    if (type === 'add') return { ...state, count: state.count + (state.isBoosted ? 2 : 1) };
    return ['on', 'off', 'tick'].includes(type)
      ? { ...state, isBoosted: type === 'tick' ? state.isBoosted : type === 'on' }
      : state;
  },
  parseAction({ type }) {
    if (!['add', 'on', 'off', 'wait'].includes(type)) throw new Error('unknown');
    return { type };
  },
  summary: ({ count }) => ({ outcome: count >= 3 ? 'won' : 'playing', score: count }),
  events: (_, { type }) => [{ type }],
};
const CONTROLS = {
  up: { keys: ['ArrowUp'], press: { type: 'add' } },
  wait: { keys: ['x'], press: { type: 'wait' } },
  boost: { keys: ['b'], label: 'Boost', press: { type: 'on' }, release: { type: 'off' } },
};
const TURNS = { game: counter, messages: { title: 'Count' }, controls: CONTROLS };
const REAL_TIME = { ...TURNS, game: { ...counter, tickMs: () => 60_000 } };

function mount(definition, props) {
  const ref = createRef();
  const view = render(
    <GameFrame definition={defineGame(definition)} autoFocus {...props} ref={ref} />,
    {
      wrapper: StrictMode,
    },
  );
  const log = () => ref.current.getReplay().log.map(([, { type }]) => type);
  return { ...view, handle: ref.current, log, root: screen.getByRole('application') };
}

test('a game in turns mounts as playing, with undo, events and announcements', async () => {
  const onEvent = vi.fn();
  const announce = ({ type }, { count }) => `${type} ${count}`;
  const { root, handle } = mount({ ...TURNS, announce }, { onEvent });
  await userEvent.keyboard('{ArrowUp}');
  expect(screen.getByRole('status').textContent).toBe('add 1');
  await userEvent.keyboard('xz');
  expect(onEvent.mock.calls.flat()).toEqual([{ type: 'add' }, { type: 'blocked' }]);
  expect(handle.getState()).toMatchObject({
    status: 'playing',
    canRedo: true,
    summary: { score: 0 },
  });
  expect([root.ariaLabel, root.dataset.game]).toEqual(['Count', 'counter']);
});

test('hasStartScreen and canUndo change those defaults', async () => {
  const { root, handle, log } = mount({ ...TURNS, hasStartScreen: true, canUndo: false });
  expect(root.dataset.status).toBe('ready');
  await userEvent.keyboard('{Enter}{ArrowUp}z');
  act(() => handle.undo());
  expect([log(), screen.queryByRole('button', { name: 'Undo' })]).toEqual([['add'], null]);
});

test.each([
  [undefined, 1],
  [true, 2],
])('with repeat %s a held key presses %i times', (repeat, count) => {
  const { root, log } = mount({ ...TURNS, controls: { up: { ...CONTROLS.up, repeat } } });
  for (const isRepeat of [false, true])
    fireEvent.keyDown(root, { key: 'ArrowUp', code: 'ArrowUp', repeat: isRepeat });
  expect(log()).toHaveLength(count);
});

test.each([
  ['a pause', REAL_TIME, ({ handle }) => handle.pause()],
  ['a blur', REAL_TIME, ({ root }) => root.blur()],
  ['a blur, in a game in turns', TURNS, ({ root }) => root.blur()],
])('a held control is released once on %s', async (_, definition, stop) => {
  const user = userEvent.setup();
  const game = mount(definition);
  await user.keyboard('{Enter}{b>}');
  act(() => stop(game));
  act(() => game.handle.resume());
  await user.keyboard('{/b}');
  expect(game.log()).toEqual(['on', 'off']);
});

test('a held control is released on restore', async () => {
  const first = mount(REAL_TIME, { storageKey: 'kept' });
  await userEvent.click(await screen.findByRole('button', { name: 'Start' }, { timeout: 9000 }));
  await userEvent.keyboard('{b>}');
  first.unmount();
  const second = mount(REAL_TIME, { storageKey: 'kept' });
  await waitFor(() => expect(second.root.dataset.status).toBe('paused'));
  expect(second.handle.getState().state.isBoosted).toBe(false);
});

test('it takes a controller, other keys and other words', async () => {
  function Page() {
    const controller = useGame(counter);
    return (
      <GameFrame
        definition={TURNS}
        controller={controller}
        keys={{ up: ['k'] }}
        messages={{ title: 'Zählen', Boost: 'Schub' }}
        autoFocus
      >
        {(given) => String(given === controller)}
      </GameFrame>
    );
  }
  render(<Page />);
  await userEvent.keyboard('kkk');
  const root = screen.getByRole('application', { name: 'Zählen' });
  expect(root.dataset.status).toBe('won');
  expect(root.textContent).toMatch(/true.*Schub/);
});

const withControl = (name, control) => ({ ...TURNS, controls: { [name]: control } });

test.each([
  ['definition', undefined],
  ['game must', { ...TURNS, game: undefined }],
  ['game.reduce', { ...TURNS, game: { ...counter, reduce: undefined } }],
  ['game.tickMs', { ...TURNS, game: { ...counter, tickMs: 10 } }],
  ['messages.title', { ...TURNS, messages: {} }],
  ['controls must', { ...TURNS, controls: undefined }],
  ['controls.pause', withControl('pause', CONTROLS.up)],
  ['controls.tick', withControl('tick', CONTROLS.up)],
  ['controls.up.keys', withControl('up', { ...CONTROLS.up, keys: 'w' })],
  ['controls.up.press', withControl('up', { keys: [] })],
  ['controls.up.press', withControl('up', { press: { type: 'tick' } })],
  ['controls.up.release', withControl('up', { ...CONTROLS.up, release: { type: 'of' } })],
  ['"presses"', withControl('up', { presses: [] })],
  ['cues.add', { ...TURNS, cues: { add: 'ding' } }],
  ['aspectRatio', { ...TURNS, aspectRatio: 1.5 }],
  ['"aspect"', { ...TURNS, aspect: () => 1 }],
  ['canUndo', { ...TURNS, game: snake, controls: {}, canUndo: true }],
])('a bad definition is refused, naming %s', (name, definition) => {
  expect(() => defineGame(definition)).toThrow(
    expect.objectContaining({ code: 'invalid-option', message: expect.stringContaining(name) }),
  );
});

test('a release at a pause is played like any other, and may win', async () => {
  const onEnd = vi.fn();
  const charge = { keys: ['b'], press: { type: 'on' }, release: { type: 'add' } };
  const { handle } = mount({ ...REAL_TIME, controls: { charge } }, { onEnd });
  act(() => handle.start());
  act(() => handle.dispatch({ type: 'add' }, { type: 'add' }));
  await userEvent.keyboard('{b>}');
  act(() => handle.pause());
  expect(onEnd.mock.calls).toMatchObject([[{ outcome: 'won' }]]);
});

test('rules get no action that their definition lacks', () => {
  const game = { ...REAL_TIME.game, reduce: (state) => ({ ...state }), parseAction: (as) => as };
  const flap = { press: { type: 'press' } };
  const { handle, log } = mount({ ...REAL_TIME, game, controls: { flap } });
  act(() => handle.start());
  act(() => handle.dispatch(flap.press));
  act(() => handle.pause());
  expect(log()).toEqual(['press']);
});

test.each([
  [{ ...TURNS, game: { ...counter, setup: ({ seed = 0 } = {}) => ({ seed }) } }, 'playing'],
  [{ ...TURNS, hasStartScreen: true }, 'ready'],
])('with a controller, the definition still says how it opens: %#', (definition, status) => {
  function Page() {
    return <GameFrame definition={definition} controller={useGame(definition.game)} />;
  }
  render(<Page />);
  expect(screen.getByRole('application').dataset.status).toBe(status);
});
