// Random play on two devices, by two owners, against stores that are slow, fail and hang. Two laws:
// no move or record is lost while its tab lives, and none crosses owners.
import { loadRun } from '@gamelets/core';
import fc from 'fast-check';
import { afterEach, expect, test, vi } from 'vitest';
import { closeTabs, createStore, openTab, wait } from './players';

/** Each move is a number that no other move has, so a save shows just which moves it holds. */
const tally = {
  id: 'tally',
  rulesVersion: 1,
  best: 'highest',
  setup: ({ level = 0 } = {}) => ({ level }),
  init: () => ({ moves: [], isWon: false }),
  reduce: (state, { type, mark }) =>
    type === 'win' ? { ...state, isWon: true } : { ...state, moves: [...state.moves, mark] },
  parseAction: (action) => action,
  summary: ({ moves, isWon }) => ({ outcome: isWon ? 'won' : 'playing', score: moves.at(-1) ?? 0 }),
};

const WEIGHTS = {
  move: 12,
  win: 2,
  note: 2,
  level: 2,
  owner: 2,
  focus: 3,
  hide: 2,
  health: 3,
  other: 1,
};
const ACTS = Object.entries(WEIGHTS).flatMap(([act, weight]) => Array(weight).fill(act));
const steps = fc.array(
  fc.record({
    act: fc.constantFrom(...ACTS),
    device: fc.nat(1),
    pick: fc.nat(7),
    waitMs: fc.constantFrom(0, 0, 50, 100, 200, 700, 6000, 11_000),
  }),
  { minLength: 20, maxLength: 40 },
);
const HEALTH = [
  { reads: 'fail' },
  { writes: 'fail' },
  { reads: 'hang' },
  { writes: 'hang' },
  { delayMs: 3000 },
  { delayMs: 12_000 },
];
const HEALTHY = { reads: 'work', writes: 'work', delayMs: 150 };

/** Every move, record and note in a store's text. */
function contentsOf({ text }) {
  const { saves = {}, aside = {}, records = {}, values = {} } = JSON.parse(text)?.games.tally ?? {};
  const texts = [
    ...Object.values(saves),
    ...Object.values(aside)
      .flat()
      .map((save) => save.text),
  ];
  return {
    moves: texts.flatMap((save) => loadRun(tally, save).state.moves),
    records: Object.values(records),
    notes: values.notes ?? [],
  };
}

async function playSession(acts) {
  const owners = [0, 1].map(() => ({
    store: createStore(HEALTHY),
    moves: new Set(),
    best: {},
    notes: [],
  }));
  const devices = [];
  for (let count = 0; count < 2; count++) {
    const tab = await openTab(tally, { level: 0 }, { storage: owners[0].store.inline() });
    devices.push({ tab, owner: 0, level: 0 });
  }
  // A mark's parity names its owner.
  let marks = 0;
  const markFor = (owner) => ++marks * 2 + owner;
  const isOf = (owner) => (mark) => mark % 2 === owner;
  const logIn = (device, owner) =>
    Object.assign(device, { owner }).tab.render({ storage: owners[owner].store.inline() });
  const dispatchEvents = (...types) =>
    types.forEach((type) => window.dispatchEvent(new Event(type)));

  function makeMove({ tab, owner }) {
    if (tab.status() === 'won') tab.start();
    tab.resume();
    if (tab.status() !== 'playing') return;
    const mark = markFor(owner);
    tab.dispatch({ type: 'mark', mark });
    owners[owner].moves.add(mark);
    return mark;
  }

  const perform = {
    move: makeMove,
    win(device) {
      const mark = makeMove(device);
      if (!mark) return;
      const { moves, best } = owners[device.owner];
      device.tab.dispatch({ type: 'win' });
      // The moves of a game that has ended have become its record.
      for (const made of device.tab.getState().state.moves) moves.delete(made);
      best[device.level] = mark;
    },
    note({ tab, owner }) {
      const mark = markFor(owner);
      tab.player.remember('notes', (notes = []) => [...new Set([...notes, mark])]);
      owners[owner].notes.push(mark);
    },
    level: (device) => device.tab.render({}, { level: (device.level = 1 - device.level) }),
    owner: (device) => logIn(device, 1 - device.owner),
    focus: () => dispatchEvents('focus'),
    hide: () => dispatchEvents('pagehide', 'pageshow'),
    health: ({ owner }, pick) => Object.assign(owners[owner].store, HEALTHY, HEALTH[pick]),
    other: ({ tab }) => tab.run('otherGame'),
  };

  function expectNoneCrossed() {
    for (const { tab, owner } of devices) {
      const { run, records, remembered } = tab.player.getState();
      const isCovered = tab.status() === 'loading';
      const shown = [
        isCovered ? [] : run.state.moves,
        Object.values(records),
        remembered.notes ?? [],
      ];
      expect(shown.flat().filter(isOf(1 - owner))).toEqual([]);
    }
    owners.forEach(({ store }, owner) => {
      expect(
        Object.values(contentsOf(store))
          .flat()
          .filter(isOf(1 - owner)),
      ).toEqual([]);
    });
  }

  for (const { act, device, pick, waitMs } of acts) {
    await perform[act](devices[device], pick);
    await wait(waitMs);
    expectNoneCrossed();
  }

  // The stores mend, and each owner looks at each device again.
  for (const { store } of owners) Object.assign(store, HEALTHY);
  await wait(60_000);
  for (const [owner, { store, moves, best, notes }] of owners.entries()) {
    for (const device of devices) {
      await logIn(device, owner);
      await wait(1000);
      dispatchEvents('focus');
      await wait(1000);
    }
    dispatchEvents('focus');
    await wait(1000);
    const stored = contentsOf(store);
    expect(stored.moves).toEqual(expect.arrayContaining([...moves]));
    expect(stored.records.sort()).toEqual(Object.values(best).sort());
    expect(stored.notes.sort()).toEqual(notes.sort());
  }
  expectNoneCrossed();
}

afterEach(closeTabs);

test('no move or record is lost while its tab lives, and none crosses owners', async () => {
  vi.useFakeTimers();
  const property = fc.asyncProperty(steps, (acts) => playSession(acts).finally(closeTabs));
  await fc.assert(property, { seed: 18, numRuns: 40 });
}, 120_000);
