import type { Page } from '@playwright/test';
import { withChromium } from '../browser/seat';
import { paintFinding } from '../paint-finding';
import type { Finding } from '../report';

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
        const init = { clientX: x, clientY: y, isPrimary: true, bubbles: true };
        times.push(
          await window.bench.timeToPaintMs(() => svg.dispatchEvent(new PointerEvent(type, init))),
        );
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
  return [
    paintFinding(
      `Editor, 50×50 with 242 boxes: pointer to paint, over ${times.length} events`,
      times,
    ),
  ];
}
