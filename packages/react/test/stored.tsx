// What the recorder of stored data and its tests share: a page, and what a player finds on it.
import { slidingPuzzle, snake, sokoban, starWar } from '@gamelets/core';
import { SlidingPuzzle, Snake, Sokoban, StarWar, useGame } from '@gamelets/react';
import { act, fireEvent, render, screen, waitFor } from '@testing-library/react';
import { createRef, StrictMode } from 'react';
import { expect, vi } from 'vitest';

export const STORAGE_KEY = 'kept';
export const GAMES = {
  sokoban: { rules: sokoban, Game: Sokoban },
  'sliding-puzzle': { rules: slidingPuzzle, Game: SlidingPuzzle },
  'star-war': { rules: starWar, Game: StarWar },
  snake: { rules: snake, Game: Snake },
};

/** The English wording may change, so the tests bring their own. */
const MESSAGES = {
  best: 'BEST',

  'sliding-puzzle.numbers': 'NUMBERS',
  'sliding-puzzle.fox': 'FOX',
  'sokoban.level': 'LEVEL',
  'star-war.level': 'LEVEL',
  'sokoban.progress': 'solved={solved}',
  'sokoban.solvedIn': 'best={moves}',
  'sokoban.solvedWithHelp': 'helped=yes',
};
const PATIENCE = { timeout: 20_000 };

export const until = (check) => waitFor(check, PATIENCE);
/** Lets fetched code and storage answer. */
export const settle = () => act(() => vi.dynamicImportSettled());

function WithController({ game, options, settings, view }) {
  const { rules, Game } = GAMES[game];
  return <Game {...view} controller={useGame(rules, options, settings)} />;
}

/** Mounts a game and waits until it has loaded. */
export async function open(game, options, extraSettings, hasController = false) {
  const { Game } = GAMES[game];
  const errors = [];
  const settings = { ...extraSettings, onError: (error) => errors.push(error) };
  const urls = vi.spyOn(URL, 'createObjectURL').mockReturnValue('blob:photo');
  urls.mockClear();
  const view = { ref: createRef(), messages: MESSAGES };
  const { unmount } = render(
    hasController ? (
      <WithController {...{ game, options, settings, view }} />
    ) : (
      <Game {...options} {...settings} {...view} />
    ),
    { wrapper: StrictMode },
  );
  const root = screen.getByRole('application');
  await until(() => expect(root.dataset.status).not.toBe('loading'));
  await settle();
  const photoOf = () => urls.mock.calls.flat().findLast(({ type }) => type.startsWith('image/'));
  return { handle: view.ref.current, root, errors, unmount, photoOf };
}

function statOf(root, label) {
  const texts = [...root.querySelectorAll('[data-part=stat]')].map((stat) => stat.textContent);
  const text = texts.find((each) => each.includes(label));
  return text ? Number(/\d+/.exec(text)[0]) : null;
}

async function progressOf(root) {
  const button = root.querySelector('[data-intent=levels]');
  if (!button) return null;
  fireEvent.click(button);
  await until(() => expect(root.innerHTML).toContain('solved='));
  return [...new Set(root.innerHTML.match(/(solved|best|helped)=\w+/g))].sort();
}

/** What the sliding puzzle's tiles show. */
async function lookOf({ root, photoOf }) {
  if (root.dataset.game !== 'sliding-puzzle') return null;
  fireEvent.click(root.querySelector('[data-intent=options]'));
  const numbers = await until(() => screen.getByLabelText('NUMBERS'));
  const fox = await until(() => screen.getByLabelText('FOX'));
  return {
    numbers: JSON.parse(numbers.value),
    isFox: fox.getAttribute('aria-pressed') === 'true',
    photo: (await photoOf()?.text()) ?? null,
  };
}

/** Undoes everything, and gives the score after each step. */
function historyOf(handle) {
  const scores = [];
  act(() => handle.resume());
  while (handle.getState().canUndo) {
    act(() => handle.undo());
    scores.push(handle.getState().summary.score);
  }
  return scores;
}

export async function observe(opened) {
  const { handle, root } = opened;
  const offer = root.querySelector('[data-intent=continue]');
  if (offer) {
    fireEvent.click(offer);
    act(() => handle.pause());
  }
  const { status, state, summary, streak } = handle.getState();
  const { internal, ...position } = state;
  const { setup, ticks, meta } = handle.getReplay();
  const stats = {
    best: statOf(root, 'BEST'),
    level: statOf(root, 'LEVEL'),
    streak: streak || null,
  };
  const isAssisted = !!meta?.assisted;
  const run = { status, position, summary, setup, ticks, isAssisted, elapsedMs: meta?.elapsedMs };
  return {
    ...run,
    ...stats,
    history: historyOf(handle),
    progress: await progressOf(root),
    look: await lookOf(opened),
    wasQuit: !!offer,
  };
}
