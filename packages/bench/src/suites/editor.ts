import type { Page } from '@playwright/test';
import { withChromium } from '../browser/seat';
import type { Finding } from '../report';
import { quantile } from '../statistics';

const FRAME_MS = 1000 / 60;
const STROKES = 30;
const SQUARES_A_STROKE = 6;

/** The main thread's time for each event of one stroke along the bottom, up to the end of its paint. */
function timeStroke(page: Page, firstColumn: number): Promise<number[]> {
  return page.evaluate(
    async ([firstColumn, length]) => {
      const svg = document.querySelector<SVGSVGElement>('[data-part=drawing]')!;
      const times = [];
      for (let step = 0; step <= length; step++) {
        const type = step === 0 ? 'pointerdown' : step < length ? 'pointermove' : 'pointerup';
        const { x, y } = new DOMPoint((firstColumn + step) * 40 + 20, 48 * 40 + 20).matrixTransform(
          svg.getScreenCTM()!,
        );
        await new Promise(requestAnimationFrame);
        const startMs = performance.now();
        svg.dispatchEvent(
          new PointerEvent(type, { clientX: x, clientY: y, isPrimary: true, bubbles: true }),
        );
        // A message posted in a frame callback arrives once that frame is painted.
        const { port1, port2 } = new MessageChannel();
        await new Promise((resolve) => {
          port1.onmessage = resolve;
          port2.postMessage(null);
        });
        times.push(performance.now() - startMs);
      }
      return times;
    },
    [firstColumn, SQUARES_A_STROKE] as const,
  );
}

/** Each stroke begins while the solver's worker is searching the board that the last one left. */
export async function run(): Promise<Finding[]> {
  const times = await withChromium((visit) =>
    visit('SokobanEditor', async ({ page }) => {
      const all: number[] = [];
      for (let stroke = 0; stroke < STROKES; stroke++) {
        await page.waitForTimeout(300);
        const isSearching = await page.locator('[data-verdict=checking]').count();
        if (!isSearching || page.workers().length === 0)
          throw new Error('The solver is not running');
        all.push(...(await timeStroke(page, 1 + stroke)));
        await page.keyboard.press('u');
      }
      return all;
    }),
  );
  const [median, slow] = [0.5, 0.95].map((share) => quantile(times, share));
  return [
    {
      measure: `Editor, 50×50 with 242 boxes: pointer to paint, over ${times.length} events`,
      result: `median ${median.toFixed(1)} ms, 95th percentile ${slow.toFixed(1)} ms`,
      target: `95% ≤ ${FRAME_MS.toFixed(1)} ms`,
      isMet: slow <= FRAME_MS,
    },
  ];
}
