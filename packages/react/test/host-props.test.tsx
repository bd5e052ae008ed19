import { slidingPuzzle, sokoban } from '@gamelets/core';
import { SlidingPuzzle, Snake, Sokoban, StarWar, useGame } from '@gamelets/react';
import { en } from '@gamelets/react/en';

import { act, fireEvent, render, renderHook, screen, waitFor } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { StrictMode, createRef } from 'react';
import { describe, expect, test, vi } from 'vitest';

const TWO_FROM_SOLVED = [1, 2, 3, 4, 5, 6, 0, 7, 8];
const GAMES = Object.entries({ Sokoban, SlidingPuzzle, StarWar, Snake });
const move = (direction) => ({ type: 'move', direction });
const root = () => screen.getByRole('application');
const part = (name) => root().querySelector(`[data-part=${name}]`);
const button = (name) => screen.queryByRole('button', { name });

function mount(Game, props) {
  const ref = createRef();
  const view = render(<Game {...props} ref={ref} />, { wrapper: StrictMode });
  return {
    ...view,
    handle: ref.current,
    call: (name, ...args) => act(() => ref.current[name](...args)),
  };
}

test('onEvent hears play and a blocked move, and neither undo, redo nor a replay', async () => {
  const onEvent = vi.fn();
  const { call } = mount(SlidingPuzzle, { tiles: TWO_FROM_SOLVED, onEvent });
  call('dispatch', move('right'), move('right'));
  call('dispatch', move('left'));
  call('undo');
  call('redo');
  call('dispatch', move('left'));
  await userEvent.click(button('Watch replay'));
  await waitFor(() => expect(root().dataset).toMatchObject({ mode: 'replay', status: 'won' }), {
    timeout: 4000,
  });
  expect(onEvent.mock.calls.flat()).toEqual([
    { type: 'blocked' },
    { type: 'slide', tile: 7, isHome: true },
    { type: 'slide', tile: 8, isHome: true },
  ]);
});

test('subscribe gives each new snapshot, with the best score, until it is stopped', () => {
  const { result } = renderHook(() => useGame(slidingPuzzle, { tiles: TWO_FROM_SOLVED }));
  const seen = [];
  const stop = result.current.subscribe(({ status, best }) => seen.push([status, best]));
  result.current.dispatch(move('left'));
  result.current.dispatch(move('left'));
  stop();
  result.current.restart();
  expect(seen).toEqual([
    ['playing', undefined],
    ['won', 2],
  ]);
});

describe("a host's start screen", () => {
  const startScreen = ({ start }) => <button onClick={start}>I agree</button>;

  test.each(GAMES)('lets nobody into %s but by start', async (_, Game) => {
    mount(Game, { startScreen, autoFocus: true });
    await userEvent.keyboard('{Enter} {ArrowUp}rlmhon');
    await userEvent.click(part('stage'));
    expect([root().dataset.status, part('card'), part('panel')]).toEqual(['ready', null, null]);
    await userEvent.click(button('I agree'));
    expect([root().dataset.status, document.activeElement]).toEqual(['playing', root()]);
  });

  test('comes back after Quit, with the game kept, but not for the next level', async () => {
    const collection = '#####\n#@$.#\n#####\n\n######\n#@ $.#\n######';
    const { handle } = mount(Sokoban, { startScreen, collection });
    await userEvent.click(await screen.findByText('I agree'));
    await userEvent.keyboard('{ArrowRight}{Enter}');
    expect(handle.getState()).toMatchObject({ status: 'playing', state: { columns: 6 } });
    await userEvent.keyboard('{ArrowRight}p');
    await userEvent.click(button('Quit'));
    await userEvent.click(button('I agree'));
    expect(handle.getState()).toMatchObject({ status: 'playing', summary: { moves: 1 } });
  });

  test('stands behind the attract mode', async () => {
    mount(Snake, { startScreen, autoPlay: true });
    await userEvent.click(await screen.findByRole('button', { name: 'Play' }, { timeout: 9000 }));
    expect(root().dataset).toMatchObject({ mode: 'play', status: 'ready' });
  });

  test("makes a controller's puzzle wait, given hasStartScreen", () => {
    const { result } = renderHook(() => useGame(sokoban, {}, { hasStartScreen: true }));
    expect(result.current.getState().status).toBe('ready');
  });
});

test("a host's end screen keeps what was typed while the replay is watched", async () => {
  const { call } = mount(SlidingPuzzle, {
    tiles: [1, 2, 0, 3],
    endScreen: <input aria-label="Mail" />,
  });
  call('dispatch', move('left'));
  await userEvent.type(screen.getByRole('textbox'), 'half');
  await userEvent.click(button('Watch replay'));
  expect(screen.queryByRole('textbox')).toBeNull();
  await userEvent.click(await screen.findByRole('button', { name: 'Close replay' }));
  expect(screen.getByRole('textbox').value).toBe('half');
});

test('hidden parts are not drawn, while keys work and errors show', async () => {
  const hideParts = ['header', 'footer', 'overlay'];
  const { rerender } = mount(Snake, { hideParts, autoFocus: true });
  expect(['header', 'tools', 'pad', 'overlay'].filter(part)).toEqual([]);
  await userEvent.keyboard('{Enter}');
  expect(root().dataset.status).toBe('playing');
  rerender(<Snake hideParts={['pad', 'keys', 'overlay']} size={1} />);
  expect(['header', 'tools', 'pad', 'keys', 'overlay'].filter(part)).toEqual([
    'header',
    'tools',
    'overlay',
  ]);
});

test('a disabled command loses its button and its key, but not its method', async () => {
  const disableCommands = ['undo', 'restart', 'pause', 'levels', 'sound', 'watch'];
  const { handle, call } = mount(Sokoban, { disableCommands, autoFocus: true });
  await userEvent.keyboard('{ArrowUp}zrpl');
  expect(handle.getState()).toMatchObject({ status: 'playing', summary: { moves: 1 } });
  expect(['Undo', 'Restart', 'Levels', 'Sound', 'Redo'].filter(button)).toEqual(['Redo']);
  call('undo');
  call('pause');
  await userEvent.keyboard('{Enter}');
  expect(handle.getState()).toMatchObject({ status: 'playing', summary: { moves: 0 } });
});

test('formatMessage words plurals, and undefined falls back on messages', () => {
  const formatMessage = (key, { moves }) =>
    key === 'sliding-puzzle.verdict' ? `${moves} ${moves === 1 ? 'move' : 'moves'}` : undefined;
  const props = { tiles: [1, 2, 0, 3], formatMessage, messages: { solved: 'Done' } };
  mount(SlidingPuzzle, props).call('dispatch', move('left'));
  expect(part('announcer').textContent).toBe('Done · 1 move');
});

test.each([
  ['messages.start', { messages: { start: 5 } }],
  ['keys.up', { keys: { up: [5] } }],
  ['hideParts', { hideParts: 'pad' }],
  ['hideParts[0]', { hideParts: ['board'] }],
  ['disableCommands[1]', { disableCommands: ['quit', 'start'] }],
  ['formatMessage', { formatMessage: 'de' }],
  ['onEvent', { onEvent: 'track' }],
  ['sounds.eat', { sounds: { eat: 3 } }],
  ['share', { share: '/here' }],
])('a wrong %s is reported once by name, and the game still plays', (name, props) => {
  const onError = vi.fn();
  mount(Snake, { ...props, onError }).rerender(<Snake {...props} onError={onError} />);
  expect(onError.mock.calls).toMatchObject([
    [{ code: 'invalid-option', message: expect.stringContaining(name) }],
  ]);
  fireEvent.click(button('Start'));
  expect(root().dataset.status).toBe('playing');
});

test.each(GAMES)('null for any prop of %s means unset', (_, Game) => {
  const names =
    `seed theme messages keys sound replay autoPlay endScreen startScreen storageKey storage
    paused controller daily challenge share hideParts onEnd className`.split(/\s+/);
  const own = {
    Sokoban: 'level collection difficulty defaultLevelIndex hints cellSize sprites countdownMs',
    SlidingPuzzle: 'size tiles image numbers hints countdownMs',
    StarWar: 'mode lives sprites timeLimitMs',
    Snake: 'size tickMs edges food sprites targetScore',
  }[_].split(' ');
  const withoutIds = ({ container }) => container.innerHTML.replace(/_r_\w+_/g, '');
  const nulls = Object.fromEntries([...names, ...own].map((name) => [name, null]));
  expect(withoutIds(render(<Game {...nulls} />))).toBe(withoutIds(render(<Game />)));
});

describe('timed play', () => {
  test('shows the target and the time left, and the end screen gives the reason', () => {
    const { call } = mount(Snake, { seed: 1, timeLimitMs: 1250, targetScore: 9 });
    call('start');
    expect(part('display').textContent).toContain('Target 9Time left 0:02');
    call('dispatch', ...Array(10).fill({ type: 'tick' }));
    expect([root().dataset.status, part('title').textContent]).toEqual(['lost', 'Time’s up!']);
  });

  test.each([
    [Sokoban, {}, 'up'],
    [SlidingPuzzle, {}, undefined],
  ])(
    'a countdown runs from the first move, stops in a pause and refunds nothing: %#',
    (Game, props, way) => {
      vi.useFakeTimers();
      const wait = (ms) => act(() => vi.advanceTimersByTime(ms));
      const onEnd = vi.fn();
      const { call } = mount(Game, { ...props, countdownMs: 10_000, onEnd });
      call('start');
      wait(60_000);
      call('dispatch', ...(way ? [way] : ['up', 'down', 'down']).map(move));
      wait(4000);
      call('pause');
      wait(60_000);
      call('resume');
      call('restart');
      call('undo');
      wait(5999);
      expect(part('display').textContent).toContain('Time left 0:01');
      expect(onEnd).not.toHaveBeenCalled();
      wait(1);
      expect(onEnd.mock.calls).toMatchObject([[{ outcome: 'lost', reason: 'time' }]]);
      expect(part('display').textContent).toContain('Time left 0:00');
      expect(part('display').textContent).not.toContain('Best');
    },
  );

  test.each([0, '30', NaN])('a countdown of %j is refused by name', (countdownMs) => {
    mount(Sokoban, { countdownMs });
    expect(screen.getByRole('alert').textContent).toContain('countdownMs');
  });
});

test('the end screen sets the score against the best, and says why help sets no record', () => {
  const { call, handle } = mount(SlidingPuzzle, { tiles: TWO_FROM_SOLVED });
  const win = (...detour) => {
    call('start');
    call('dispatch', ...[...detour, 'left', 'left'].map(move));
    return [...part('text').children]
      .map((each) => each.textContent)
      .filter((text) => !/★|Par/.test(text));
  };
  expect(win('down', 'up', 'down', 'up')).toEqual(['Moves: 6']);
  expect(win('down', 'up')).toEqual(['Moves: 4', 'Was: 6']);
  expect(part('title').textContent).toBe('New best!');
  call('start');
  act(() => handle.internal.markAssisted());
  expect(win()).toEqual(['Moves: 2', 'Best: 4', en.assisted]);
});

test('a host that rewords an error and renders again hears it once', () => {
  const onError = vi.fn((error) => (error.message = `Oops: ${error.message}`));
  const game = () => <SlidingPuzzle countdownMs={0} onError={onError} />;
  render(game()).rerender(game());
  expect(onError).toHaveBeenCalledOnce();
});
