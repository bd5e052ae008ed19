import { CAMPAIGN } from '@gamelets/core/internal/games/sokoban/campaign';
import { start, withChromium, type Seat, type Visit } from '../browser/seat';
import type { Finding } from '../report';

const MAX_PUZZLE_HINT_MS = 1000;
/** The last of the cramped rooms, which cost the solver most. */
const HARDEST_LEVEL = 59;
const PUZZLE_SIZES = [
  { rows: 3, columns: 3 },
  { rows: 4, columns: 4 },
  { rows: 5, columns: 5 },
  { rows: 2, columns: 20 },
  { rows: 10, columns: 10 },
  { rows: 20, columns: 20 },
];

/** From the key to the hint's words, with the start of the worker and its tables. */
async function timeFirstHint(seat: Seat, options: object): Promise<number> {
  const { page } = seat;
  await page.evaluate((options) => window.bench.mounted.handle?.restart(options), options);
  await start(seat);
  const startMs = performance.now();
  await page.keyboard.press('h');
  await page.waitForFunction(() =>
    document.querySelector('[data-part=notice]')?.textContent?.includes('Next: '),
  );
  return performance.now() - startMs;
}

async function measurePuzzles(visit: Visit): Promise<Finding[]> {
  const findings: Finding[] = [];
  for (const size of PUZZLE_SIZES) {
    const ms = await visit('SlidingPuzzle', (seat) => timeFirstHint(seat, { size, seed: 1 }));
    findings.push({
      measure: `First hint from cold, ${size.rows}×${size.columns} puzzle`,
      result: `${ms.toFixed(0)} ms`,
      target: `≤ ${MAX_PUZZLE_HINT_MS} ms`,
      isMet: ms <= MAX_PUZZLE_HINT_MS,
    });
  }
  return findings;
}

async function measureCampaignEnd(visit: Visit): Promise<Finding> {
  const level = CAMPAIGN[HARDEST_LEVEL];
  const ms = await visit('Sokoban', (seat) => timeFirstHint(seat, { level }));
  return { measure: 'First hint from cold, Sokoban level 60', result: `${ms.toFixed(0)} ms` };
}

/** Each hint is asked for on a new page. */
export function run(): Promise<Finding[]> {
  return withChromium(async (visit) => [
    ...(await measurePuzzles(visit)),
    await measureCampaignEnd(visit),
  ]);
}
