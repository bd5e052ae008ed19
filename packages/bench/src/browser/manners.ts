import type { Finding } from '../report';
import type { ContenderName } from './page/contenders';
import { countsOf, play, start, wait, type Seat, type Visit } from './seat';

interface Census {
  readonly commits: number;
  readonly needlessCommits: number;
  /** Callbacks while waiting for a player, paused, out of view and unmounted. */
  readonly idleCallbacks: readonly number[];
}

const GAMES = ['Snake', 'StarWar', 'SlidingPuzzle', 'Sokoban'] as const;
const PEERS = ['react-snake-lib', 'react-game-snake', 'react-chrome-dino'] as const;
const PLAY_MS = 4000;
const SETTLE_MS = 500;
/** Over a second, so that a timer that fires every second can't slip through. */
const IDLE_MS = 1200;
const MOUNTS = 200;
const HEAP_LIMIT_KB = 1000;

async function countIdleCallbacks(seat: Seat, enter: () => unknown): Promise<number> {
  await seat.page.evaluate(enter);
  await wait(SETTLE_MS);
  const before = await countsOf(seat);
  await wait(IDLE_MS);
  return (await countsOf(seat)).callbacks - before.callbacks;
}

async function takeCensus(seat: Seat): Promise<Census> {
  const waiting = await countIdleCallbacks(seat, () => {});
  await start(seat);
  // Starting fetches the effects, whose arrival is one commit.
  await wait(SETTLE_MS);
  if (seat.name === 'StarWar') await seat.page.keyboard.down('Space');
  const before = await countsOf(seat);
  await play(seat, PLAY_MS);
  const after = await countsOf(seat);
  if (after.commits + after.callbacks === before.commits + before.callbacks) {
    throw new Error(`${seat.name} was not played`);
  }
  const paused = await countIdleCallbacks(seat, () => window.bench.mounted.handle?.pause());
  // A game that resumes brings itself into view, so the page is scrolled only after that.
  await seat.page.evaluate(() => window.bench.mounted.handle?.resume());
  await wait(SETTLE_MS);
  const unseen = await countIdleCallbacks(seat, () => {
    document.body.style.paddingBottom = '200vh';
    window.scrollTo(0, document.body.scrollHeight);
  });
  await seat.page.evaluate(() => {
    window.scrollTo(0, 0);
    window.bench.mounted.handle?.resume();
  });
  await play(seat, SETTLE_MS);
  const unmounted = await countIdleCallbacks(seat, () => window.bench.unmount());
  return {
    commits: after.commits - before.commits,
    needlessCommits: after.needlessCommits - before.needlessCommits,
    idleCallbacks: [waiting, paused, unseen, unmounted],
  };
}

/** Counts don't depend on the machine's load, so these pages run side by side. */
export async function measureCommitsAndIdling(visit: Visit): Promise<Finding[]> {
  const censusOf = (names: readonly ContenderName[]): Promise<Census[]> =>
    Promise.all(names.map((name) => visit(name, takeCensus)));
  const [games, peers] = await Promise.all([censusOf(GAMES), censusOf(PEERS)]);
  const list = (names: readonly string[], all: Census[], show: (one: Census) => unknown): string =>
    names.map((name, index) => `${name} ${show(all[index])}`).join('; ');
  return [
    {
      measure: `React commits in ${PLAY_MS / 1000} s of play that changed no displayed value`,
      result: list(GAMES, games, (each) => `${each.needlessCommits} of ${each.commits}`),
      target: '0',
      isMet: games.every(({ needlessCommits }) => needlessCommits === 0),
    },
    { measure: 'The peers’ commits, all told', result: list(PEERS, peers, (each) => each.commits) },
    {
      measure: `Callbacks in ${IDLE_MS / 1000} s: waiting / paused / out of view / unmounted`,
      result: list(GAMES, games, (each) => each.idleCallbacks.join('/')),
      target: '0',
      isMet: games.every(({ idleCallbacks }) => idleCallbacks.every((count) => count === 0)),
    },
    {
      measure: 'The peers’ callbacks: out of view / unmounted',
      result: list(PEERS, peers, (each) => each.idleCallbacks.slice(2).join('/')),
    },
  ];
}

async function heapKb({ devTools }: Seat): Promise<number> {
  await devTools.send('HeapProfiler.collectGarbage');
  await devTools.send('HeapProfiler.collectGarbage');
  return (await devTools.send('Runtime.getHeapUsage')).usedSize / 1000;
}

/**
 * Growth in all, and in the second half. The start is after one game has come and gone. Compiled
 * code counts too, but unlike a leak it comes mostly in the first half.
 */
async function heapGrowthKb(seat: Seat): Promise<{ all: number; late: number }> {
  const { name, page } = seat;
  async function heapAfter(times: number): Promise<number> {
    await page.evaluate(([name, times]) => window.bench.remount(name, times), [
      name,
      times,
    ] as const);
    return Math.round(await heapKb(seat));
  }
  await page.evaluate(() => window.bench.unmount());
  const first = await heapAfter(1);
  const halfway = await heapAfter(MOUNTS / 2);
  const last = await heapAfter(MOUNTS / 2);
  return { all: last - first, late: last - halfway };
}

export async function measureHeap(visit: Visit): Promise<Finding> {
  const growths = await Promise.all(GAMES.map((name) => visit(name, heapGrowthKb)));
  return {
    measure: `Heap growth after ${MOUNTS} mounts and unmounts (and in the last ${MOUNTS / 2})`,
    result: growths.map(({ all, late }, index) => `${GAMES[index]} ${all} kB (${late})`).join('; '),
    target: '≤ 1 MB',
    isMet: growths.every(({ all }) => all <= HEAP_LIMIT_KB),
  };
}
