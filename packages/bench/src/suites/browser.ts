import { measureCommitsAndIdling, measureHeap } from '../browser/manners';
import { withChromium } from '../browser/seat';
import { measureMainThread, measureSlowedFrames } from '../browser/speed';
import type { Finding } from '../report';

/** What the games cost the page that they are on, beside three React games from npm. */
export function run(): Promise<Finding[]> {
  return withChromium(async (visit, version) => [
    { measure: 'Browser', result: `Chromium ${version}, headless` },
    ...(await measureCommitsAndIdling(visit)),
    ...(await measureMainThread(visit)),
    await measureSlowedFrames(visit, 'StarWar arcade'),
    await measureSlowedFrames(visit, 'StarWar assault'),
    await measureHeap(visit),
  ]);
}
