import { encodeReplay, play, snake, sokoban, startRun, toReplay } from '@gamelets/core';
import { SlidingPuzzle, Snake, Sokoban, useGame, useGameState } from '@gamelets/react';
import { GameFrame } from '@gamelets/react/frame';
import { act, fireEvent, render, renderHook, screen, waitFor } from '@testing-library/react';
import { StrictMode, createRef } from 'react';
import { createPortal } from 'react-dom';
import { expect, test, vi } from 'vitest';

const move = (direction) => ({ type: 'move', direction });
const TICK = { type: 'tick' };
const REPLAY = encodeReplay(toReplay(play(startRun(snake), TICK)));
/** A game with no seed, whose one option matters. */
const lives = {
  id: 'lives',
  rulesVersion: 1,
  best: 'highest',
  setup: ({ count = 1 } = {}) => ({ count }),
  init: ({ count = 1 } = {}) => count,
  reduce: (state) => state,
  parseAction: (action) => action,
  summary: (score) => ({ outcome: 'playing', score }),
};
const definitionOf = (game) => ({ game, messages: { title: 'Mine' }, controls: {} });
const shown = () => screen.getByRole('application').dataset;
const expectShown = (expected) => waitFor(() => expect({ ...shown() }).toMatchObject(expected));
const button = (name) => screen.queryByRole('button', { name });

function mount(Game, props) {
  const ref = createRef();
  const view = render(<Game {...props} ref={ref} />, { wrapper: StrictMode });
  return {
    ...view,
    update: (next) => view.rerender(<Game {...props} {...next} ref={ref} />),
    call: (name, ...args) => act(() => ref.current[name](...args)),
  };
}

test('an inline definition does not render its parent again and again', () => {
  let renders = 0;
  function Page() {
    const controller = useGame(lives);
    useGameState(controller, (snapshot) => [{ ...snapshot }]);
    if (++renders > 20) throw new Error('It loops');
    return <GameFrame controller={controller} definition={definitionOf(lives)} />;
  }
  render(<Page />);
  expect(renders).toBeLessThan(6);
});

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

test('one wrong word in a list costs only itself, and is logged where nobody listens', () => {
  const error = vi.spyOn(console, 'error').mockImplementation(() => {});
  mount(Sokoban, { disableCommands: ['hint', 'undoo'] });
  expect(button('Hint')).toBeNull();
  expect(error.mock.calls).toEqual([[expect.stringContaining('disableCommands[1]')]]);
});

test("a change of autoPlay leaves the host's replay on show", () => {
  mount(Snake, { replay: REPLAY }).update({ autoPlay: false });
  expect(shown().mode).toBe('replay');
});

test('autoPlay begins once a bad option is mended', () => {
  mount(Snake, { autoPlay: true, size: 1, onError() {} }).update({ size: 9 });
  expect(shown().mode).toBe('autoplay');
});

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
  fireEvent.click(button('Continue'));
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

test('endScreen={null} leaves the buttons alone on the card', () => {
  mount(SlidingPuzzle, { tiles: [1, 2, 0, 3], endScreen: null }).call('dispatch', move('left'));
  expect(document.querySelector('[data-part=card]').textContent).toBe('Play againWatch replay');
});

test("a challenge can't set the options of a host's own game", async () => {
  const onError = vi.fn();
  const challenge = toReplay(startRun(lives, { count: 99 }));
  mount(GameFrame, { definition: definitionOf(lives), challenge, onError });
  await expectShown({ status: 'error' });
  expect(onError.mock.calls).toMatchObject([[{ code: 'setup-mismatch' }]]);
});

test('a broken challenge offers a game without it', async () => {
  const game = mount(Snake, { challenge: 'pricing' });
  await expectShown({ status: 'error' });
  fireEvent.click(button('Start'));
  game.update({});
  expect(shown().status).toBe('playing');
});

test("a controller's daily Sokoban opens when its view mounts later", async () => {
  const { result } = renderHook(() => useGame(sokoban, {}, { daily: '2027-03-01' }));
  mount(Sokoban, { controller: result.current });
  await expectShown({ status: 'playing' });
});

const GATE = <input type="checkbox" />;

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

test("keys in the host's screens are the host's", () => {
  const game = mount(Snake, { size: 5, edges: 'walls', startScreen: GATE, endScreen: GATE });
  const press = (key) => fireEvent.keyDown(screen.getByRole('checkbox'), { key });
  expect(press('ArrowDown')).toBe(true);
  game.call('start');
  game.call('dispatch', ...Array(9).fill(TICK));
  press('q');
  expect(shown().status).toBe('lost');
});

test('paused holds when it was set during a replay', () => {
  const game = mount(Sokoban);
  const replay = toReplay(startRun(sokoban));
  game.update({ replay });
  game.update({ replay, paused: true });
  game.update({ paused: true });
  expect(shown().status).toBe('paused');
});

test('a bad countdown beside a controller is reported', () => {
  const onError = vi.fn();
  const { result } = renderHook(() => useGame(sokoban, {}, { onError }));
  mount(Sokoban, { controller: result.current, countdownMs: -1 });
  expect(onError.mock.calls).toMatchObject([[{ code: 'invalid-option' }]]);
});

test("a hidden footer hides the attract mode's bar too", async () => {
  mount(Snake, { autoPlay: true, hideParts: ['footer'] });
  await expectShown({ mode: 'autoplay', status: 'playing' });
  expect(button('Play')).toBeNull();
});

test('a puzzle that was lost on time is shared as such', async () => {
  const writeText = vi.fn();
  vi.stubGlobal('navigator', { clipboard: { writeText } });
  mount(Sokoban, { countdownMs: 1, share: true }).call('dispatch', move('up'), move('down'));
  await expectShown({ status: 'lost' });
  await waitFor(() => {
    fireEvent.click(button('Share'));
    expect(writeText).toHaveBeenCalled();
  });
  vi.unstubAllGlobals();
  expect(writeText.mock.calls[0][0]).toContain('Time’s up!');
});

test('a paste begins no new game where the host has turned that off', async () => {
  const level = '######\n#@ $.#\n######';
  const game = mount(Sokoban, { level, autoFocus: true, disableCommands: ['playAgain'] });
  game.call('dispatch', move('right'), move('right'));
  await waitFor(() => {
    const isIgnored = fireEvent.paste(document.body, { clipboardData: { getData: () => 'r' } });
    expect(isIgnored).toBe(false);
  });
  expect(shown().status).toBe('won');
});
