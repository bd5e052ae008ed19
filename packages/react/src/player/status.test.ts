// @vitest-environment node
import { play, snake, sokoban } from '@gamelets/core';
import { describe, expect, test } from 'vitest';
import { readConfig } from './config';
import { firstState } from './first-state';
import { transition } from './status';

const RIGHT = { type: 'move', direction: 'right' };
const CORRIDOR = { level: '########\n#@  $ .#\n########' };
const seed = 'seed';

function after(state, ...requests) {
  return requests.reduce((reached, request) => transition(reached, request).state, state);
}

function stateOf(game, options, settings = {}) {
  const definition = { game, messages: {}, controls: {} };
  return firstState(readConfig({ definition, features: [], options, settings }));
}

const open = (resolved) => ({ type: 'open', change: { resolved }, seed });
const REPLAY = { name: 'replay', status: 'loading', endsAt: 'never' };

function deepFreeze(value) {
  if (Object(value) !== value || Object.isFrozen(value) || typeof value === 'function')
    return value;
  Object.values(Object.freeze(value)).forEach(deepFreeze);
  return value;
}

const moves = (count) => ({ type: 'play', actions: Array(count).fill(RIGHT), by: 'player' });

// A puzzle behind a start screen can reach every status.
const fresh = stateOf(sokoban, CORRIDOR, { hasStartScreen: true });
const playing = after(fresh, { type: 'start', seed }, moves(1), moves(1), { type: 'undo' });
const STATES = {
  loading: after(fresh, open({ options: CORRIDOR, isHeld: true })),
  ready: after(playing, { type: 'quit', elapsedMs: 0, seed }),
  playing,
  paused: after(playing, { type: 'pause', by: 'player' }),
  won: after(playing, moves(3)),
  lost: after(playing, { type: 'timeUp' }),
  error: after(fresh, open({ options: { level: '#' } })),
};
const saved = { ...STATES.ready.kept, run: play(fresh.run, RIGHT) };

// prettier-ignore
const TABLE = [
  // Each row is a request and the status that it leaves. A dot is no change.
  //                                                    loading ready   playing paused  won     lost    error
  [open({ options: CORRIDOR }),                        'ready   .       .       playing playing playing ready'],
  [open({}),                                           '.       loading loading loading loading loading loading'],
  [open({ options: { level: 7 } }),                    'error   error   error   error   error   error   .'],
  [{ type: 'release', seed },                          'ready   .       .       .       .       .       .'],
  [{ type: 'restore', saved },                         'paused  paused  paused  .       paused  paused  .'],
  [{ type: 'restore', saved, wasQuit: true },          'ready   .       ready   ready   ready   ready   .'],
  [{ type: 'choose', options: {}, seed },              '.       .       .       .       .       .       .'],
  [{ type: 'start', seed },                            '.       playing .       .       playing playing .'],
  [{ type: 'newGame', seed },                          '.       playing .       playing playing playing .'],
  [{ type: 'newGame', options: CORRIDOR, seed },       '.       playing .       playing playing playing playing'],
  [{ type: 'restart', seed },                          '.       playing .       playing playing playing .'],
  [{ type: 'quit', elapsedMs: 0, seed },               '.       .       ready   ready   ready   ready   .'],
  [{ type: 'continue' },                               '.       playing .       .       .       .       .'],
  [{ type: 'pause', by: 'player' },                    '.       .       paused  .       .       .       .'],
  [{ type: 'resume', by: 'player' },                   '.       .       .       playing .       .       .'],
  [moves(1),                                           '.       .       .       .       .       .       .'],
  [moves(3),                                           '.       .       won     .       .       .       .'],
  [{ type: 'undo' },                                   '.       .       .       .       .       .       .'],
  [{ type: 'redo' },                                   '.       .       .       .       .       .       .'],
  [{ type: 'timeUp' },                                 '.       .       lost    .       .       .       .'],
  [{ type: 'beginShow', show: REPLAY },                '.       .       .       .       .       .       .'],
  [{ type: 'tick' },                                   '.       .       .       .       .       .       .'],
  [{ type: 'updateShow', name: 'replay' },             '.       .       .       .       .       .       .'],
  [{ type: 'endShow', name: 'replay' },                '.       .       .       .       .       .       .'],
];

describe.each(Object.entries(STATES).map((entry, column) => [...entry, column]))(
  'from %s',
  (status, state, column) => {
    test.each(TABLE)('$type (row %$) leads where the table says, purely', (request, row) => {
      const cell = row.split(/ +/)[column];
      const change = transition(deepFreeze(state), request);
      expect([state.status, change.state.status]).toEqual([status, cell === '.' ? status : cell]);
      expect(transition(state, request)).toEqual(change);
    });
  },
);

test('the table has a row for every request', () => {
  const handled = [...String(transition).matchAll(/case ["'](\w+)["']/g)].map(([, type]) => type);
  expect(new Set(TABLE.map(([{ type }]) => type))).toEqual(new Set(handled));
});

const typesOf = (state, request) => transition(state, request).signals.map(({ type }) => type);

test.each([
  ['a move', playing, moves(1), ['score', 'move', 'events', 'checkpoint']],
  ['the win', playing, moves(3), ['score', 'move', 'events', 'checkpoint', 'end']],
  ['no move', playing, moves(0), ['blocked']],
  ['undo', playing, { type: 'undo' }, ['score', 'rewind', 'checkpoint']],
  ['a pause', playing, { type: 'pause', by: 'player' }, ['checkpoint', 'pausedChange']],
  ['quitting', playing, { type: 'quit', seed }, ['newRun', 'score', 'checkpoint', 'quit']],
  ['a start', fresh, { type: 'start', seed }, ['start', 'newRun']],
])('%s raises its signals in order', (_, state, request, types) => {
  expect(typesOf(state, request)).toEqual(types);
});

test('a start that is asked for while loading happens once it has loaded', () => {
  const asked = after(STATES.loading, { type: 'start', seed });
  expect(after(asked, { type: 'release', seed }).status).toBe('playing');
});

test('a replay pauses a real-time game, and has a status of its own', () => {
  const running = after(stateOf(snake, {}), { type: 'start', seed });
  const watching = after(
    running,
    { type: 'beginShow', show: REPLAY },
    { type: 'updateShow', name: 'replay', change: { status: 'paused' } },
    { type: 'resume', by: 'player' },
  );
  expect([watching.status, watching.show.status]).toEqual(['paused', 'playing']);
  expect(after(watching, { type: 'endShow', name: 'replay' }).show).toBeUndefined();
});
