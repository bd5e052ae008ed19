import { expect, type Game } from './fixtures';

/** How a test plays each game: `key` is a move that leaves it under way. */
export const GAMES = [
  {
    name: 'Sokoban',
    props: { level: '#######\n#@ $ .#\n#######' },
    badProps: { level: '#@#' },
    key: 'ArrowRight',
    winningKeys: ['ArrowRight', 'ArrowRight', 'ArrowRight'],
  },
  {
    name: 'SlidingPuzzle',
    props: { tiles: [1, 2, 3, 0, 5, 6, 4, 7, 8] },
    badProps: { size: 1 },
    key: 'ArrowUp',
    winningKeys: ['ArrowUp', 'ArrowLeft', 'ArrowLeft'],
  },
  { name: 'StarWar', props: { lives: 1 }, badProps: { lives: 0 }, key: 'ArrowLeft' },
  {
    name: 'Snake',
    props: { edges: 'walls', size: 60, tickMs: 500, seed: 1 },
    badProps: { size: 1 },
    key: 'ArrowLeft',
  },
];

/** The four games and a host's own. */
export const EVERY_GAME = [
  ...GAMES,
  {
    name: 'OwnGame',
    props: {},
    key: 'ArrowRight',
    winningKeys: ['ArrowUp', 'ArrowUp', 'ArrowLeft', 'ArrowLeft'],
  },
];

export const PUZZLES = GAMES.filter(({ winningKeys }) => winningKeys);
export const REAL_TIME = GAMES.filter(({ winningKeys }) => !winningKeys);

export async function begin(game: Game) {
  await game.root.focus();
  if ((await game.root.getAttribute('data-status')) === 'ready') await game.press('Enter');
  await game.expectStatus('playing');
}

/** Wins a puzzle from its first position; lets a real-time game run out at once. */
export async function finish(game: Game, { winningKeys }: (typeof GAMES)[number]) {
  await begin(game);
  if (winningKeys) await game.press(...winningKeys);
  else await game.call('dispatch', ...Array(4000).fill({ type: 'tick' }));
  await game.expectStatus(winningKeys ? 'won' : 'lost');
}

export async function actionCount(game: Game) {
  return (await game.call('getReplay')).log.length;
}

/** Counts timer and frame callbacks, and listeners on the window and document. Call before `goto`. */
export function watchCallbacks(page) {
  return page.addInitScript(() => {
    const activity = (window.activity = {
      callbacks: 0,
      listeners: new Set(),
      observers: new Set(),
    });
    for (const name of ['setTimeout', 'setInterval', 'requestAnimationFrame']) {
      const schedule = window[name].bind(window);
      window[name] = (callback, ...rest) =>
        schedule(
          (...args) => {
            activity.callbacks++;
            callback(...args);
          },
          ...rest,
        );
    }
    for (const target of [window, document]) {
      const [add, remove] = [target.addEventListener, target.removeEventListener];
      const ids = new WeakMap();
      let count = 0;
      const idOf = (type, listener) =>
        `${type} ${ids.get(listener) ?? ids.set(listener, count++).get(listener)}`;
      target.addEventListener = (type, listener, options) => {
        // React's own, and those of Playwright's injected script.
        if (type !== 'selectionchange' && new Error().stack.includes(location.origin)) {
          activity.listeners.add(idOf(type, listener));
        }
        add.call(target, type, listener, options);
      };
      target.removeEventListener = (type, listener, options) => {
        activity.listeners.delete(idOf(type, listener));
        remove.call(target, type, listener, options);
      };
    }
    for (const { prototype } of [ResizeObserver, IntersectionObserver]) {
      const { observe, disconnect } = prototype;
      prototype.observe = function (...args) {
        observe.apply(this, args);
        activity.observers.add(this);
      };
      prototype.disconnect = function () {
        disconnect.call(this);
        activity.observers.delete(this);
      };
    }
  });
}

export async function callbacksDuring(page, ms: number) {
  const count = () => page.evaluate(() => activity.callbacks);
  const before = await count();
  await page.waitForTimeout(ms);
  return (await count()) - before;
}

/** Longer than the slowest clock, the puzzle's timer. */
export function expectIdle(page) {
  return expect.poll(() => callbacksDuring(page, 1100), { intervals: [0] }).toBe(0);
}

export function makePageTall(page) {
  return page.evaluate(() => (document.body.style.paddingBottom = '3000px'));
}

export function scrollYOf(page) {
  return page.evaluate(() => scrollY);
}
