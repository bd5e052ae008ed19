import {
  encodeReplay,
  play,
  slidingPuzzle,
  snake,
  sokoban,
  startRun,
  toReplay,
} from '@gamelets/core';
import { generateLevel } from '@gamelets/core/sokoban/generator';
import { SlidingPuzzle, Snake, Sokoban, StarWar, useGame } from '@gamelets/react';
import { en } from '@gamelets/react/en';
import { act, render, screen, waitFor } from '@testing-library/react';
import { StrictMode, createRef } from 'react';
import { hydrateRoot } from 'react-dom/client';
import { renderToString } from 'react-dom/server';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { scoreAndCrash } from './players';

const move = (direction) => ({ type: 'move', direction });
const TICKS = Array(200).fill({ type: 'tick' });
const TINY_SNAKE = { size: 5, edges: 'walls' };
const CORRIDOR = '#######\n# @$ .#\n#######';
const replayOf = (game, options, actions) =>
  encodeReplay(toReplay(play(startRun(game, options), ...actions)));
const textOf = (name) => document.querySelector(`[data-part=${name}]`).textContent;

async function mount(Game, props) {
  const ref = createRef();
  const [onEnd, onError] = [vi.fn(), vi.fn()];
  const view = render(<Game onEnd={onEnd} onError={onError} {...props} ref={ref} />, {
    wrapper: StrictMode,
  });
  const loaded = () =>
    waitFor(() => expect(ref.current.getState().status).not.toBe('loading'), { timeout: 30_000 });
  await loaded();
  const call = async (name, ...args) => {
    act(() => ref.current[name](...args));
    await loaded();
  };
  return {
    ...view,
    onEnd,
    onError,
    call,
    handle: ref.current,
    setup: () => ref.current.getReplay().setup,
  };
}

function setClock(moment, zone = 'UTC') {
  vi.stubEnv('TZ', zone);
  vi.useFakeTimers({ toFake: ['Date'], now: new Date(moment) });
}

afterEach(() => vi.unstubAllEnvs());

describe('daily', () => {
  test.each([Snake, StarWar, SlidingPuzzle])('makes the date the seed: %#', async (Game) => {
    expect((await mount(Game, { daily: '2027-03-01' })).setup().seed).toBe('2027-03-01');
  });

  test('plays the Sokoban level generated from the date, by a controller too', async () => {
    const { board } = generateLevel({ seed: '2027-03-01', difficulty: 'easy' });
    expect((await mount(Sokoban, { daily: '2027-03-01', difficulty: 'easy' })).setup().level).toBe(
      board,
    );
    const Page = ({ ref }) => (
      <Sokoban ref={ref} controller={useGame(sokoban, {}, { daily: '2027-03-01' })} />
    );
    expect((await mount(Page)).setup().level).toBe(generateLevel({ seed: '2027-03-01' }).board);
  });

  test('lets a game go on past midnight, and begins the next on the new day', async () => {
    setClock('2027-03-01T23:59:50Z');
    const game = await mount(Snake, { ...TINY_SNAKE, daily: true });
    await game.call('start');
    vi.setSystemTime(new Date('2027-03-02T00:00:10Z'));
    await game.call('start');
    await game.call('dispatch', ...TICKS);
    await game.call('start');
    await game.call('dispatch', ...TICKS);
    expect(game.onEnd.mock.calls.map(([{ daily, replay }]) => [daily, replay.setup.seed])).toEqual([
      ['2027-03-01', '2027-03-01'],
      ['2027-03-02', '2027-03-02'],
    ]);
  });

  test('keeps the mark of a try that had help and was lost, through a reload', async () => {
    const props = { daily: '2027-03-01', size: 3, storageKey: 'mark', countdownMs: 300 };
    const slides = ['left', 'right', 'up'].map(move);
    const first = await mount(SlidingPuzzle, props);
    await first.call('dispatch', ...slides);
    act(() => first.handle.internal.markAssisted());
    await waitFor(() => expect(first.onEnd).toHaveBeenCalled());
    first.unmount();
    const second = await mount(SlidingPuzzle, props);
    await second.call('dispatch', ...slides);
    expect(second.handle.getReplay().meta.assisted).toBe(true);
  });

  test("is the player's own date, which a change of time zone changes", async () => {
    setClock('2027-03-01T20:00:00Z', 'Pacific/Auckland');
    const game = await mount(Snake, { daily: true });
    expect(game.setup().seed).toBe('2027-03-02');
    vi.stubEnv('TZ', 'America/Los_Angeles');
    await game.call('start');
    expect(game.setup().seed).toBe('2027-03-01');
  });

  test("hydrates from a server's HTML of another day", async () => {
    const error = vi.spyOn(console, 'error');
    const ref = createRef();
    const container = document.createElement('div');
    setClock('2027-03-01T12:00:00Z');
    container.innerHTML = renderToString(<SlidingPuzzle daily />);
    vi.setSystemTime(new Date('2027-03-02T12:00:00Z'));
    const root = await act(() => hydrateRoot(container, <SlidingPuzzle daily ref={ref} />));
    expect(ref.current.getReplay().setup.seed).toBe('2027-03-02');
    expect(error).not.toHaveBeenCalled();
    act(() => root.unmount());
  });

  test('keeps a streak of unassisted days, which a missed or helped day ends', async () => {
    const streaks = [];
    const days = ['02-27', '02-28', '03-01', '03-01', '02-28', '03-02!', '03-03', '03-05'];
    for (const day of days) {
      const daily = `2027-${day.replace('!', '')}`;
      const game = await mount(Snake, { ...TINY_SNAKE, daily, storageKey: 'kept' });
      await game.call('start');
      if (day.endsWith('!')) act(() => game.handle.internal.markAssisted());
      act(() => scoreAndCrash(game.handle));
      await act(() => new Promise((resolve) => setTimeout(resolve)));
      await act(() => vi.dynamicImportSettled());
      streaks.push(Number(/Daily streak: (\d+)/.exec(textOf('days'))[1]));
      game.unmount();
    }
    expect(streaks).toEqual([1, 2, 3, 3, 3, 3, 1, 1]);
    const { values } = JSON.parse(localStorage.getItem('kept')).games.snake;
    expect(values.days['2027-03-02']).toEqual({ score: expect.any(Number), assisted: true });
  });

  test('a score of 0 extends no streak, though one that is stored still counts', async () => {
    const days = { '2027-02-28': { score: 0, assisted: false } };
    localStorage.setItem(
      'kept',
      JSON.stringify({ format: 1, games: { snake: { saves: {}, records: {}, values: { days } } } }),
    );
    const game = await mount(Snake, { ...TINY_SNAKE, daily: '2027-02-27', storageKey: 'kept' });
    await game.call('start');
    await game.call('dispatch', ...TICKS);
    expect(game.handle.getState()).toMatchObject({
      status: 'lost',
      summary: { score: 0 },
      streak: 0,
    });
    expect(textOf('days')).toContain('Best streak: 1');
  });

  test('is not claimed by a game that the handle set up otherwise', async () => {
    const game = await mount(Snake, { ...TINY_SNAKE, daily: '2027-03-01' });
    await game.call('restart', { seed: 'easier' });
    await game.call('dispatch', ...TICKS);
    expect(game.onEnd.mock.lastCall[0]).not.toHaveProperty('daily');
  });

  test.each([
    ['seed', Snake, { seed: 1 }],
    ['tiles', SlidingPuzzle, { tiles: [1, 2, 0, 3] }],
    ['level', Sokoban, { level: CORRIDOR }],
    ['collection', Sokoban, { collection: CORRIDOR }],
    ['seed', Sokoban, { seed: 1 }],
    ['challenge', StarWar, { challenge: 'G1.' }],
    ['YYYY-MM-DD', Snake, { daily: '2027-02-30' }],
    ['YYYY-MM-DD', Snake, { daily: 'today' }],
  ])('is refused, naming %s', async (name, Game, props) => {
    const { onError } = await mount(Game, { daily: true, ...props });
    expect(onError.mock.calls).toMatchObject([[{ code: 'invalid-option' }]]);
    expect(screen.getByRole('alert').textContent).toMatch(new RegExp(`daily.*${name}`));
  });
});

describe('a challenge', () => {
  const slowWin = replayOf(
    sokoban,
    { level: CORRIDOR },
    ['left', 'right', 'right', 'right'].map(move),
  );

  test.each([
    [['right', 'right'], 'You beat your rival by 2!'],
    [['left', 'right', 'right', 'right'], en.rivalTied],
    [['right', 'left', 'left', 'right', 'right', 'right'], 'Your rival won by 2.'],
  ])('is played on its own board, and %j ends in: %s', async (moves, verdict) => {
    const game = await mount(Sokoban, { challenge: slowWin });
    expect(textOf('display')).toContain('Rival 4');
    await game.call('dispatch', ...moves.map(move));
    expect(textOf('remark')).toBe(verdict);
  });

  test('says on the start screen what there is to beat', async () => {
    await mount(Snake, { ...TINY_SNAKE, challenge: replayOf(snake, TINY_SNAKE, TICKS) });
    expect(textOf('text')).toMatch(/Your rival scored \d/);
  });

  test("has the rival's ghost keep step with the player", async () => {
    const game = await mount(Sokoban, { challenge: slowWin });
    const placeOf = (name) =>
      document
        .querySelector(`[data-part=${name}]`)
        .style.transform.match(/\d+(?= \*)/g)
        .join();
    await game.call('dispatch', move('right'));
    expect([placeOf('rival'), placeOf('player')]).toEqual(['40,40', '120,40']);
    await game.call('undo');
    expect(placeOf('rival')).toBe(placeOf('player'));
  });

  test('takes its seed, at every new game, and leaves the ordinary save alone', async () => {
    localStorage.setItem('kept', 'ordinary');
    const onSave = vi.fn();
    const challenge = replayOf(snake, { ...TINY_SNAKE, seed: 'theirs' }, TICKS);
    const game = await mount(Snake, {
      ...TINY_SNAKE,
      seed: 'ours',
      challenge,
      storageKey: 'kept',
      onSave,
    });
    await game.call('start');
    await game.call('dispatch', ...TICKS);
    await game.call('start');
    expect(game.setup().seed).toBe('theirs');
    expect([localStorage.getItem('kept'), onSave.mock.calls, game.onError.mock.calls]).toEqual([
      'ordinary',
      [],
      [],
    ]);
  });

  test("opens its level of the host's collection", async () => {
    const collection = `#####\n#@$.#\n#####\n\n${CORRIDOR}`;
    expect((await mount(Sokoban, { challenge: slowWin, collection })).setup().level).toBe(CORRIDOR);
  });

  test.each([
    ['malformed-replay', Sokoban, { challenge: slowWin.slice(0, -9) }],
    ['wrong-game', Snake, { challenge: slowWin }],
    ['setup-mismatch', Sokoban, { challenge: slowWin, level: '#####\n#@$.#\n#####' }],
    ['setup-mismatch', Sokoban, { challenge: slowWin, collection: '#####\n#@$.#\n#####' }],
    [
      'setup-mismatch',
      SlidingPuzzle,
      { challenge: replayOf(slidingPuzzle, { size: 3 }, []), size: 4 },
    ],
  ])('that gives %s tells the player so', async (code, Game, props) => {
    const { onError } = await mount(Game, props);
    expect(onError.mock.calls).toMatchObject([[{ code }]]);
    expect(screen.getByRole('alert').textContent).toBe(en.challengeFailed);
  });
});
