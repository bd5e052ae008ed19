// Plays as users do, and records what this version stores and what it then finds there.
// Run it once for each release: `npm run record-fixtures`. It overwrites nothing.
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { encodeReplay } from '@gamelets/core';
import { solve as solvePuzzle } from '@gamelets/core/sliding-puzzle/solver';
import { createAutopilot as createSnakePilot } from '@gamelets/core/snake/autopilot';
import { solve as solveSokoban } from '@gamelets/core/sokoban/solver';
import { createAutopilot as createShipPilot } from '@gamelets/core/star-war/autopilot';
import { act, fireEvent, screen } from '@testing-library/react';
import { expect, test } from 'vitest';
import { version } from '../package.json';
import { observe, open, settle, STORAGE_KEY, until } from './stored';

const TICK = { type: 'tick' };
const MOST_TICKS = 100_000;
const corridor = (length) =>
  ['#'.repeat(length + 4), `#@${' '.repeat(length - 1)}$.#`, '#'.repeat(length + 4)].join('\n');

const solutionFor = ({ state }) => ('boxes' in state ? solveSokoban : solvePuzzle)(state).actions;

// Each step of a scene takes the handle.
const start = (handle) => act(() => handle.start());
const win = (handle) => act(() => handle.dispatch(...solutionFor(handle.getState())));

/** Three undo steps, of which the second has two moves. */
async function begin(handle) {
  const [first, second, third, fourth] = solutionFor(handle.getState());
  for (const step of [[first], [second, third], [fourth]]) {
    act(() => handle.dispatch(...step));
    await act(() => new Promise((resolve) => setTimeout(resolve, 400)));
  }
}

async function takeHint(handle) {
  act(() => handle.hint());
  await until(() => expect(handle.getReplay().meta?.assisted).toBe(true));
}

async function nextLevel(handle) {
  fireEvent.click(screen.getByRole('button', { name: 'Next level' }));
  await until(() => expect(handle.getState().status).toBe('playing'));
}

const steer = (createPilot, ticks) => (handle) => {
  const pilot = createPilot();
  act(() => {
    for (let tick = 0; tick < ticks; tick++) {
      handle.dispatch(...pilot(handle.getState().state), TICK);
    }
  });
};

function lose(handle) {
  act(() => {
    for (let tick = 0; tick < MOST_TICKS && handle.getState().status === 'playing'; tick++) {
      handle.dispatch(TICK);
    }
  });
  expect(handle.getState().status).toBe('lost');
}

const hold = (control) => (handle) =>
  act(() => handle.dispatch({ type: 'press', control }, TICK, TICK));

const choose = (choices) => async () => {
  fireEvent.click(screen.getByRole('button', { name: 'Options' }));
  for (const [label, choice] of Object.entries(choices)) {
    const select = await screen.findByLabelText(label, {}, { timeout: 20_000 });
    const { value } = [...select.options].find(({ text }) => text === choice);
    fireEvent.change(select, { target: { value } });
  }
  fireEvent.click(screen.getByRole('button', { name: 'Close' }));
};

const click = (name) => () => fireEvent.click(screen.getByRole('button', { name }));
const restart = (handle) => act(() => handle.restart());
const press = (key) => (handle) =>
  fireEvent.keyDown(handle.element, { key, code: `Key${key.toUpperCase()}` });

/** Makes the stored game one that another tab played, so that the next move meets it. */
function claimForAnotherTab() {
  const stored = localStorage.getItem(STORAGE_KEY);
  localStorage.setItem(STORAGE_KEY, stored.replace(/"by":"[^"]*"/, '"by":"another.tab"'));
}

function walkAbout(handle) {
  for (const direction of ['up', 'left', 'down', 'right']) {
    act(() => handle.dispatch({ type: 'move', direction }));
  }
}

const pickLevel = (number) => async (handle) => {
  press('l')(handle);
  fireEvent.click(await until(() => screen.getByLabelText(new RegExp(`^Level ${number}\\b`))));
};

const dropLevels = (boards) => async (handle) => {
  const files = [new File([boards.join('\n\n')], 'mine.xsb')];
  fireEvent.drop(handle.element, { dataTransfer: { files } });
  await until(() => expect(handle.getReplay().setup.level).toBe(boards[0]));
};

async function pickFox() {
  click('Options')();
  fireEvent.click(await until(() => screen.getByLabelText('FOX')));
}

async function pickPhoto(handle) {
  // jsdom decodes no pictures.
  HTMLImageElement.prototype.decode = async () => {};
  click('Options')();
  await until(() => screen.getByLabelText('NUMBERS'));
  const svg = '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"><circle r="9"/></svg>';
  const files = [new File([svg], 'me.svg', { type: 'image/svg+xml' })];
  fireEvent.change(handle.element.querySelector('[type=file]'), { target: { files } });
  await until(() => expect(localStorage.getItem(STORAGE_KEY)).toContain('"photo"'));
}

/** For a game that ends by itself, however it is played. */
const finish = (createPilot) => (handle) => {
  const pilot = createPilot();
  act(() => {
    while (handle.getState().status === 'playing') {
      handle.dispatch(...pilot(handle.getState().state), TICK);
    }
  });
};

const timedGames = (createPilot) => [start, finish(createPilot), start, steer(createPilot, 20)];
const DAYS = ['2027-01-30', '2027-01-31', '2027-02-01'].map((daily) => ({ daily }));
const SNAKE_GAMES = [start, steer(createSnakePilot, 150), lose, start, steer(createSnakePilot, 60)];
const SHIP_GAMES = [start, steer(createShipPilot, 900), lose, start, steer(createShipPilot, 400)];
const HELD_KEYS = [hold('fire'), hold('left')];
const PUZZLE_GAMES = [win, start, begin];
const THREE_WINS = [win, nextLevel, takeHint, win, nextLevel, win];

/**
 * By name: the game, its options, and what the player did. Then any other props, once for each
 * visit on which the player did it.
 */
const SCENES = {
  'sokoban-campaign-save': ['sokoban', {}, [...THREE_WINS, nextLevel, begin]],
  'sokoban-campaign-won': ['sokoban', {}, THREE_WINS],
  'sokoban-collection': [
    'sokoban',
    { collection: [5, 6, 7].map(corridor).join('\n\n') },
    [win, nextLevel, begin],
  ],
  'sokoban-level': ['sokoban', { level: corridor(6) }, PUZZLE_GAMES],
  'sokoban-generated': ['sokoban', { seed: 'daily', difficulty: 'easy' }, PUZZLE_GAMES],
  'sokoban-assisted': ['sokoban', { level: corridor(6) }, [takeHint, win, start, takeHint, begin]],
  'sliding-puzzle-seed': ['sliding-puzzle', { size: 3, seed: 7 }, PUZZLE_GAMES],
  'sliding-puzzle-drawn-seed': ['sliding-puzzle', { size: { rows: 2, columns: 4 } }, PUZZLE_GAMES],
  'sliding-puzzle-tiles': ['sliding-puzzle', { tiles: [8, 6, 7, 2, 5, 4, 3, 0, 1] }, PUZZLE_GAMES],
  'sliding-puzzle-chosen': ['sliding-puzzle', {}, [click(/3.3$/), ...PUZZLE_GAMES]],
  'sliding-puzzle-assisted': ['sliding-puzzle', { size: 3 }, [takeHint, ...PUZZLE_GAMES]],
  'snake-default': ['snake', {}, [start, steer(createSnakePilot, 200)]],
  'snake-seed': ['snake', { seed: 'daily', size: 12, edges: 'walls' }, SNAKE_GAMES],
  'snake-drawn-seed': ['snake', { edges: 'walls', food: 'plain', tickMs: 90 }, SNAKE_GAMES],
  'snake-chosen': [
    'snake',
    {},
    [choose({ Board: 'Small', Speed: 'Fast', Edges: 'Walls' }), ...SNAKE_GAMES],
  ],
  'star-war-default': ['star-war', {}, [...SHIP_GAMES, ...HELD_KEYS]],
  'star-war-seed': ['star-war', { seed: 3, mode: 'arcade', lives: 2 }, SHIP_GAMES],
  'star-war-chosen': ['star-war', {}, [click(/^Arcade/), ...SHIP_GAMES, ...HELD_KEYS]],
  'snake-rush': ['snake', { mode: 'rush', seed: 1 }, SNAKE_GAMES],
  'snake-maze': ['snake', { mode: 'maze', seed: 1 }, SNAKE_GAMES],
  'snake-timed': [
    'snake',
    { seed: 1, timeLimitMs: 20_000, targetScore: 3 },
    timedGames(createSnakePilot),
  ],
  'snake-chosen-mode': [
    'snake',
    {},
    [click(/^Maze/), start, steer(createSnakePilot, 60)],
    { modes: ['rush', 'maze'] },
  ],
  'snake-choices-alone': ['snake', {}, [choose({ Board: 'Small', Edges: 'Walls' })], {}],
  'snake-quit': ['snake', { seed: 1 }, [start, steer(createSnakePilot, 60), press('q')]],
  'snake-daily': ['snake', { edges: 'walls' }, SNAKE_GAMES, ...DAYS],
  'star-war-assault': ['star-war', { mode: 'assault', seed: 1 }, [...SHIP_GAMES, ...HELD_KEYS]],
  'star-war-timed': ['star-war', { seed: 1, timeLimitMs: 5000 }, timedGames(createShipPilot)],
  'sliding-puzzle-countdown': [
    'sliding-puzzle',
    { size: 3, seed: 7 },
    PUZZLE_GAMES,
    { countdownMs: 600_000 },
  ],
  'sliding-puzzle-daily': ['sliding-puzzle', { size: 3 }, PUZZLE_GAMES, ...DAYS],
  'sliding-puzzle-daily-helped': ['sliding-puzzle', { size: 3 }, [takeHint, begin], DAYS[0]],
  'sokoban-helped-then-restarted': [
    'sokoban',
    { level: corridor(6) },
    [takeHint, begin, restart, begin],
  ],
  'sokoban-two-lines': ['sokoban', { level: corridor(12) }, [begin, claimForAnotherTab, begin]],
  'sliding-puzzle-untouched': ['sliding-puzzle', { size: 4 }, []],
  'sliding-puzzle-look': [
    'sliding-puzzle',
    { size: 3 },
    [choose({ NUMBERS: 'Off' }), pickFox, begin],
    {},
  ],
  'sliding-puzzle-photo': ['sliding-puzzle', { size: 3 }, [pickPhoto, begin], { allowFiles: true }],
  'sokoban-countdown': ['sokoban', { level: corridor(6) }, PUZZLE_GAMES, { countdownMs: 600_000 }],
  'sokoban-daily': ['sokoban', { difficulty: 'easy' }, PUZZLE_GAMES, ...DAYS],
  'sokoban-restarted': ['sokoban', { level: corridor(6) }, [begin, restart, begin, restart, begin]],
  'sokoban-picked-level': ['sokoban', {}, [win, pickLevel(5)]],
  'sokoban-last-level': ['sokoban', { defaultLevelIndex: 71 }, [walkAbout]],
  'sokoban-file': [
    'sokoban',
    {},
    [dropLevels([5, 6, 7].map(corridor)), win, nextLevel, begin],
    { allowFiles: true },
  ],
};

test.each(Object.entries(SCENES))('record %s', async (name, scene) => {
  const [game, options, steps, ...visits] = scene;
  const props = visits.at(-1);
  const forms = (replay) => [JSON.stringify(replay), encodeReplay(replay)];
  const kept = {};
  let left;
  for (const visit of props ? visits : [{}]) {
    const played = await open(game, options, {
      ...visit,
      storageKey: STORAGE_KEY,
      onSave: (replay) => (kept.save = forms(replay)),
      onEnd: ({ replay, outcome, score }) =>
        (kept.ended = { outcome, score, replay: forms(replay) }),
    });
    for (const step of steps) {
      await step(played.handle);
      await settle();
    }
    left = played.handle.getState();
    played.unmount();
    expect(played.errors).toEqual([]);
  }
  const stored = localStorage.getItem(STORAGE_KEY);

  const reopened = await open(game, options, { ...props, storageKey: STORAGE_KEY });
  const found = await observe(reopened);
  expect(reopened.errors).toEqual([]);
  if (left.status === 'playing') expect(found.summary).toEqual(left.summary);
  // A game that was never begun draws its seed anew.
  if (found.status === 'ready') {
    found.position = undefined;
    found.setup = { ...found.setup, seed: undefined };
  }
  // Continue lets the clock run for a moment.
  if (found.wasQuit) found.elapsedMs = undefined;
  const fixture = { game, options, ...(props && { props }), stored, ...kept, found };

  const folder = join(import.meta.dirname, 'fixtures', version);
  mkdirSync(folder, { recursive: true });
  const lines = Object.entries(fixture).map(([key, value]) => `"${key}": ${JSON.stringify(value)}`);
  writeFileSync(join(folder, `${name}.json`), `{\n  ${lines.join(',\n  ')}\n}\n`, { flag: 'wx' });
});
