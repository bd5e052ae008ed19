// Random sessions in up to two tabs, beside a plain model of what the player should find.
import { slidingPuzzle, snake, sokoban, starWar } from '@gamelets/core';
import { nextInteger, seedRandom } from '@gamelets/core/random';
import fc from 'fast-check';
import { afterEach, expect, test, vi } from 'vitest';
import { closeTabs, createStore, move, openTab, settle } from './players';

const TICK = { type: 'tick' };
const DIRECTIONS = ['up', 'left', 'down', 'right'];
const slide = (pick) => [move(DIRECTIONS[pick])];
const fire = (type) => ({ type, control: 'fire' });

// Each game has two levels, and a way to make a move of a number from 0 to 3.
const GAMES = [
  [sokoban, [{ level: '######\n#    #\n# $@ #\n# .  #\n######' }, {}], slide],
  [slidingPuzzle, [{ tiles: [1, 2, 3, 4, 5, 6, 0, 7, 8] }, { size: 4 }], slide],
  [
    snake,
    [{ size: 5, edges: 'walls' }, { seed: 1 }],
    (pick) => [{ type: 'turn', direction: DIRECTIONS[pick] }, TICK],
  ],
  [starWar, [{}, { seed: 1 }], (pick) => (pick ? [TICK] : [fire('press'), TICK, fire('release')])],
];

const WEIGHTS = {
  move: 10,
  undo: 2,
  restart: 2,
  quit: 2,
  changeLevel: 2,
  reload: 3,
  switchTab: 3,
  unmount: 1,
  render: 1,
  breakStorage: 1,
};
const ACTS = Object.entries(WEIGHTS).flatMap(([act, weight]) => Array(weight).fill(act));
const sessions = fc.array(fc.tuple(fc.constantFrom(...ACTS), fc.nat(3)), {
  minLength: 15,
  maxLength: 30,
});

/**
 * The model knows nothing of tabs or storage. For each level there is one game, which is the list
 * of positions that undo goes back through, and one best score.
 */
function createModel(game) {
  const levels = [{}, {}];
  return {
    levels,
    begin: (level, first) => Object.assign(levels[level], { line: [first], wasQuit: false }),
    play(level, actions) {
      const kept = levels[level];
      const state = actions.reduce(game.reduce, kept.line.at(-1));
      if (state !== kept.line.at(-1)) kept.line.push(state);
      const { outcome, score } = game.summary(state);
      if (outcome === 'playing') return;
      kept.line = undefined;
      kept.best = Math[game.best === 'highest' ? 'max' : 'min'](score, kept.best ?? score);
    },
  };
}

async function playSession(game, options, actionsOf, acts, isAsync) {
  const store = createStore({ isAsync });
  const model = createModel(game);
  const isPuzzle = !game.tickMs;
  const open = async (level) => ({
    level,
    ...(await openTab(game, options[level], { storage: store.inline(), hasStartScreen: true })),
  });
  let tab = await open(0);
  let other;
  const kept = () => model.levels[tab.level];
  const position = () => tab.getState().state;

  /** Does what a player does to get from any screen to the board. */
  async function getToBoard() {
    if (tab.player.getState().kept) tab.player.continueKept();
    else if (tab.status() === 'paused') tab.resume();
    else if (tab.status() !== 'playing') tab.start();
    await settle();
    if (!kept().line) {
      expect([tab.status(), tab.moves(), tab.getReplay().ticks]).toEqual(['playing', 0, 0]);
      model.begin(tab.level, position());
    }
    kept().wasQuit = false;
    expect(position()).toEqual(kept().line.at(-1));
  }

  /** Storage is mended, and the player takes the notice's offer, before a game is left. */
  async function leave() {
    if (!isPuzzle) tab.pause();
    await settle();
    store.reads = store.writes = 'work';
    await tab.retry();
    expect(tab.notices()).toEqual([]);
    // A real-time game in which no time has passed is not kept.
    if (!isPuzzle && kept().line?.length === 1) kept().line = undefined;
  }

  function expectFound() {
    const { line, best, wasQuit } = kept();
    const { run, kept: quitGame } = tab.player.getState();
    expect(tab.getState().best).toBe(best);
    if (line?.length > 1) expect((quitGame?.run ?? run).state).toEqual(line.at(-1));
    if (line?.length > 1 && wasQuit !== undefined) expect(!!quitGame).toBe(wasQuit);
  }

  async function reopen(close) {
    await leave();
    close();
    await settle();
    tab.close();
    tab = await open(tab.level);
    expectFound();
    // A shuffle that was only looked at may be offered too.
    const offered = tab.player.getState().kept;
    const isPlayed = !!offered && !(isPuzzle && offered.isSeedDrawn && !offered.run.canUndo);
    if (!kept().line) expect([tab.moves(), isPlayed]).toEqual([0, false]);
    // A level with nothing drawn and no moves looks the same whether it was kept or not.
    else if (kept().line.length === 1 && !tab.player.getState().isSeedDrawn)
      kept().line = undefined;
  }

  const perform = {
    async move(pick) {
      await getToBoard();
      tab.dispatch(...actionsOf(pick));
      model.play(tab.level, actionsOf(pick));
    },
    async undo() {
      await getToBoard();
      tab.undo();
      if (isPuzzle && kept().line.length > 1) kept().line.pop();
    },
    async restart() {
      await getToBoard();
      tab.restart();
      const { line } = kept();
      if (!isPuzzle) model.begin(tab.level, position());
      else if (line.at(-1) !== line[0]) line.push(line[0]);
    },
    async quit() {
      await getToBoard();
      const { canRedo } = tab.getState();
      tab.quit();
      if (kept().line.length > 1 || canRedo) kept().wasQuit = true;
      else kept().line = undefined;
    },
    async changeLevel() {
      await leave();
      tab.level = 1 - tab.level;
      await tab.render({ storage: store.inline() }, options[tab.level]);
      expectFound();
    },
    reload: () =>
      reopen(() => {
        window.dispatchEvent(new Event('pagehide'));
        window.dispatchEvent(new Event('pageshow'));
      }),
    unmount: () => reopen(tab.close),
    async switchTab() {
      await leave();
      [tab, other] = [other ?? (await open(tab.level)), tab];
      window.dispatchEvent(new Event('focus'));
      await settle();
      // A tab that is open keeps its screen.
      kept().wasQuit = undefined;
      expectFound();
    },
    render: () => tab.render({ storage: store.inline() }),
    breakStorage(pick) {
      store[pick % 2 ? 'reads' : 'writes'] = 'fail';
    },
  };

  for (const [act, pick] of [...acts, ['reload']]) {
    vi.setSystemTime(Date.now() + 5);
    await perform[act](pick);
    await settle();
  }
  if (!isPuzzle || !kept().line) return;
  await getToBoard();
  for (const earlier of kept().line.toReversed()) {
    expect(position()).toEqual(earlier);
    tab.undo();
  }
  expect(tab.getState().canUndo).toBe(false);
}

afterEach(closeTabs);

test.each(GAMES)(
  'nothing that a player did in $id is lost',
  async (game, options, actionsOf) => {
    vi.useFakeTimers({ toFake: ['Date', 'performance', 'requestAnimationFrame'] });
    // The seeds that the games draw are the same in every run too.
    let random = seedRandom(1);
    vi.spyOn(Math, 'random').mockImplementation(() => {
      const [value, next] = nextInteger(random, 2 ** 30);
      random = next;
      return value / 2 ** 30;
    });
    const property = fc.asyncProperty(sessions, fc.boolean(), (acts, isAsync) =>
      playSession(game, options, actionsOf, acts, isAsync).finally(closeTabs),
    );
    await fc.assert(property, { seed: 77, numRuns: 25 });
  },
  60_000,
);
