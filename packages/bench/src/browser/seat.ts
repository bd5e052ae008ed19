import { fileURLToPath } from 'node:url';
import { chromium, type CDPSession, type Page } from '@playwright/test';
import { build } from 'esbuild';
import { CHROMIUM_LAUNCH } from '../../../e2e/chromium';
import { workerSourceForEsbuild } from '../../../react/scripts/worker-source';
import type { Bench } from './page/app';
import type { ContenderName } from './page/contenders';

/** One game, alone on a new page. */
export interface Seat {
  readonly name: ContenderName;
  readonly page: Page;
  readonly devTools: CDPSession;
}

/** Seats a game, uses it and closes its page. */
export type Visit = <Result>(
  name: ContenderName,
  task: (seat: Seat) => Promise<Result>,
  reducedMotion?: 'reduce',
) => Promise<Result>;

const VIEWPORT = { width: 1000, height: 800 };
const KEY_MS = 500;
const STAIRS = ['ArrowRight', 'ArrowDown'];
const TO_AND_FRO = ['ArrowLeft', 'ArrowRight'];
const LAP = ['ArrowLeft', 'ArrowUp', 'ArrowRight', 'ArrowDown'];

/** The keys that a player holds, each in turn. */
const KEYS: Record<ContenderName, readonly string[]> = {
  Snake: STAIRS,
  StarWar: TO_AND_FRO,
  'StarWar arcade': TO_AND_FRO,
  'StarWar assault': TO_AND_FRO,
  SlidingPuzzle: LAP,
  Sokoban: LAP,
  SokobanEditor: LAP,
  'react-snake-lib': STAIRS,
  'react-game-snake': STAIRS,
  'react-chrome-dino': ['Space'],
  'bare canvas': STAIRS,
};

async function bundle(): Promise<{ script: string; styles: string }> {
  const { outputFiles } = await build({
    entryPoints: [fileURLToPath(new URL('page/app.ts', import.meta.url))],
    bundle: true,
    minify: true,
    jsx: 'automatic',
    outdir: '/',
    write: false,
    // react-game-snake brings a React 16 of its own, whose elements React 19 refuses.
    alias: { react: 'react' },
    define: { 'process.env.NODE_ENV': '"production"' },
    plugins: [workerSourceForEsbuild],
  });
  const textOf = (ending: string): string =>
    outputFiles.find(({ path }) => path.endsWith(ending))?.text ?? '';
  return { script: textOf('.js'), styles: textOf('.css') };
}

/** Builds the page for production and opens Chromium for as long as `work` takes. */
export async function withChromium<Result>(
  work: (visit: Visit, version: string) => Promise<Result>,
): Promise<Result> {
  const { script, styles } = await bundle();
  const browser = await chromium.launch(CHROMIUM_LAUNCH);
  const visit: Visit = async (name, task, reducedMotion) => {
    const page = await browser.newPage({ viewport: VIEWPORT, reducedMotion });
    const errors: Error[] = [];
    page.on('pageerror', (error) => errors.push(error));
    await page.setContent(`<!doctype html><style>${styles}</style><body></body>`);
    await page.addScriptTag({ content: script });
    await page.evaluate((name) => window.bench.mount(name), name);
    const result = await task({ name, page, devTools: await page.context().newCDPSession(page) });
    await page.close();
    if (errors.length > 0) throw new Error(`${name} threw in the page`, { cause: errors[0] });
    return result;
  };
  try {
    return await work(visit, browser.version());
  } finally {
    await browser.close();
  }
}

export function start({ name, page }: Seat): Promise<void> {
  return page.evaluate((name) => window.bench.start(name), name);
}

export function countsOf({ page }: Seat): Promise<Bench['counts']> {
  return page.evaluate(() => window.bench.counts);
}

export function wait(ms: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, ms));
}

/** Plays by real keys, a new one every half second. */
export async function play({ name, page }: Seat, durationMs: number): Promise<void> {
  const startMs = performance.now();
  for (let turn = 0; turn * KEY_MS < durationMs; turn++) {
    const key = KEYS[name][turn % KEYS[name].length];
    await page.keyboard.down(key);
    await wait(startMs + (turn + 1) * KEY_MS - performance.now());
    await page.keyboard.up(key);
  }
}

/** A game that had stopped would look cheap, so it fails the suite. */
export async function checkStillPlaying(seat: Seat): Promise<void> {
  const { name, page } = seat;
  const position = (): Promise<string> =>
    page.evaluate((name) => window.bench.position(name), name);
  const before = await position();
  for (let tries = 0; tries < 40; tries++) {
    if ((await position()) !== before) return;
    await wait(25);
  }
  throw new Error(`${name} stopped playing while it was measured`);
}
