import {
  parseCollection,
  sokoban,
  type SokobanState,
  type SokobanSummary,
} from '@gamelets/core/sokoban';
import type { Page } from '@playwright/test';
import { withChromium } from '../browser/seat';
import { readCorpus, skipped } from '../corpus';
import { paintFinding } from '../paint-finding';
import type { Finding } from '../report';

const MAX_OPEN_MS = 1000;
const MOVES = 300;
const KEYS = { up: 'ArrowUp', right: 'ArrowRight', down: 'ArrowDown', left: 'ArrowLeft' } as const;
const DIRECTIONS = Object.keys(KEYS) as (keyof typeof KEYS)[];

/** Keys that each make a move: on to the square least visited, so that the camera travels. */
function planKeys(first: SokobanState): string[] {
  const visits = new Map<number, number>();
  const visitsOf = ({ player }: SokobanState): number => visits.get(player) ?? 0;
  let state = first;
  return Array.from({ length: MOVES }, () => {
    visits.set(state.player, visitsOf(state) + 1);
    [state] = DIRECTIONS.map((direction) => sokoban.reduce(state, { type: 'move', direction }))
      .filter((next) => next !== state)
      .sort((a, b) => visitsOf(a) - visitsOf(b));
    return KEYS[state.facing];
  });
}

/** The main thread's time for opening `level` and for each key, up to the end of its paint. */
function timeInPage(page: Page, level: string, keys: string[]): Promise<number[]> {
  return page.evaluate(
    async ([level, keys]) => {
      const handle = window.bench.mounted.handle!;
      handle.element!.parentElement!.style.width = '100%';
      // Focus brings the effects.
      handle.focus();
      const tasks = [
        () => handle.restart({ level }),
        ...keys.map((key) => () => {
          const press = new KeyboardEvent('keydown', { key, code: key, bubbles: true });
          handle.element!.dispatchEvent(press);
        }),
      ];
      const times = [];
      for (const task of tasks) times.push(await window.bench.timeToPaintMs(task));
      return times;
    },
    [level, keys] as const,
  );
}

/** The largest published level in `<Sokoban>`, filling a 1000×800 window. */
export async function run(): Promise<Finding[]> {
  const subject = '200×200 Sokoban with 11,048 boxes';
  const file = readCorpus('sokoban/Aeternus.slc');
  if (!file) return [skipped(subject)];
  const startMs = performance.now();
  const [{ board }] = parseCollection(file).levels;
  const parseMs = performance.now() - startMs;
  const keys = planKeys(sokoban.init({ level: board }));

  const [[drawMs, ...moveMs], { moves, pushes }] = await withChromium((visit) =>
    visit('Sokoban', async ({ page }) => {
      const times = await timeInPage(page, board, keys);
      const summary = await page.evaluate(() => window.bench.mounted.handle?.getState().summary);
      return [times, summary as SokobanSummary] as const;
    }),
  );
  if (moves !== MOVES) throw new Error(`Only ${moves} of ${MOVES} keys made a move`);

  return [
    {
      measure: `${subject}: opening`,
      result: `${(parseMs + drawMs).toFixed(0)} ms (${parseMs.toFixed(0)} to parse in Node, ${drawMs.toFixed(0)} to draw)`,
      target: `≤ ${MAX_OPEN_MS} ms`,
      isMet: parseMs + drawMs <= MAX_OPEN_MS,
    },
    paintFinding(`${subject}: key to paint, over ${moves} moves with ${pushes} pushes`, moveMs),
  ];
}
