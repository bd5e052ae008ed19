import type { Finding } from '../report';
import { median } from '../statistics';
import type { ContenderName } from './page/contenders';
import { checkStillPlaying, countsOf, play, start, type Seat, type Visit } from './seat';

interface Match {
  readonly measure: string;
  readonly ours: ContenderName;
  readonly peer: ContenderName;
  /** The most that ours may take, as a share of the peer's time. */
  readonly limit: number;
  readonly reducedMotion?: 'reduce';
}

interface Sample {
  readonly msPerSecond: number;
  readonly framesPerSecond: number;
}

const MATCHES: readonly Match[] = [
  { measure: 'Snake drawn smoothly', ours: 'Snake', peer: 'react-snake-lib', limit: 0.5 },
  {
    measure: 'Snake with reduced motion',
    ours: 'Snake',
    peer: 'react-game-snake',
    limit: 1,
    reducedMotion: 'reduce',
  },
  {
    measure: 'StarWar with a full fleet and 200 stars',
    ours: 'StarWar',
    peer: 'react-chrome-dino',
    limit: 1,
  },
];

/** The most that a game may take, effects and all, as a multiple of a bare canvas loop. */
const FLOOR_LIMITS: { readonly [Name in ContenderName]?: number } = { Snake: 1.3, StarWar: 1.6 };

const FRAME_RATE = 60;
const ROUNDS = 3;
const WARM_UP_MS = 1000;
const SAMPLE_MS = 3000;
const SLOWDOWN = 4;
const SLOWED_MS = 15_000;
/** Frames come every 16.7 ms, so a longer gap than this has missed one. */
const LATE_MS = 25;

async function read(seat: Seat): Promise<{ taskMs: number; seconds: number; frames: number }> {
  const { frames } = await countsOf(seat);
  const { metrics } = await seat.devTools.send('Performance.getMetrics');
  const metric = Object.fromEntries(metrics.map(({ name, value }) => [name, value]));
  return { taskMs: 1000 * metric.TaskDuration, seconds: metric.Timestamp, frames };
}

async function sample(seat: Seat): Promise<Sample> {
  // By the thread's CPU clock, which stands still while another process has the core.
  await seat.devTools.send('Performance.enable', { timeDomain: 'threadTicks' });
  await start(seat);
  await play(seat, WARM_UP_MS);
  const before = await read(seat);
  await play(seat, SAMPLE_MS);
  const after = await read(seat);
  await checkStillPlaying(seat);
  const seconds = after.seconds - before.seconds;
  const frames = after.frames - before.frames;
  // Dropping frames must not look cheap, so a game that draws each frame is charged for 60.
  return {
    msPerSecond: (after.taskMs - before.taskMs) / (frames > 0 ? frames / FRAME_RATE : seconds),
    framesPerSecond: frames / seconds,
  };
}

function describe(samples: readonly Sample[]): string {
  const times = samples.map(({ msPerSecond }) => msPerSecond);
  const range = `${Math.min(...times).toFixed(1)}–${Math.max(...times).toFixed(1)}`;
  const rate = Math.round(median(samples.map(({ framesPerSecond }) => framesPerSecond)));
  return `${median(times).toFixed(1)} ms/s (${range}${rate ? `, ${rate} frames/s` : ''})`;
}

/** The median over the rounds, each of which measured both. */
function ratioOf(ours: readonly Sample[], theirs: readonly Sample[]): number {
  return median(ours.map((each, round) => each.msPerSecond / theirs[round].msPerSecond));
}

export async function measureMainThread(visit: Visit): Promise<Finding[]> {
  const results = MATCHES.map((match) => ({ match, ours: [] as Sample[], peer: [] as Sample[] }));
  const floor: Sample[] = [];
  for (let round = 0; round < ROUNDS; round++) {
    floor.push(await visit('bare canvas', sample));
    for (const result of results) {
      const sides = round % 2 ? (['peer', 'ours'] as const) : (['ours', 'peer'] as const);
      for (const side of sides) {
        result[side].push(await visit(result.match[side], sample, result.match.reducedMotion));
      }
    }
  }
  return results.flatMap(({ match, ours, peer }) => {
    const against = (name: string, theirs: readonly Sample[], limit: number): Finding => {
      const ratio = ratioOf(ours, theirs);
      return {
        measure: `Main-thread time, ${match.measure}`,
        result: `${ratio.toFixed(2)} ×: ${describe(ours)} against ${describe(theirs)}`,
        target: `≤ ${limit} × ${name}`,
        isMet: ratio <= limit,
      };
    };
    const floorLimit = !match.reducedMotion && FLOOR_LIMITS[match.ours];
    const againstFloor = floorLimit ? [against('a bare canvas loop', floor, floorLimit)] : [];
    return [against(match.peer, peer, match.limit), ...againstFloor];
  });
}

/** Moving and firing, which is the most that there is to draw. */
export function measureSlowedFrames(visit: Visit, name: ContenderName): Promise<Finding> {
  return visit(name, async (seat) => {
    await start(seat);
    await seat.devTools.send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN });
    await seat.page.keyboard.down('Space');
    await play(seat, WARM_UP_MS);
    const [gaps] = await Promise.all([
      seat.page.evaluate((ms) => window.bench.frameGapsMs(ms), SLOWED_MS),
      play(seat, SLOWED_MS),
    ]);
    await checkStillPlaying(seat);
    const share = gaps.filter((gap) => gap < LATE_MS).length / gaps.length;
    const longest = Math.max(...gaps).toFixed(0);
    return {
      measure: `Frames on time, ${name} with the CPU slowed ${SLOWDOWN}×`,
      result: `${(100 * share).toFixed(1)}% of ${gaps.length}; longest gap ${longest} ms`,
      target: '≥ 99%',
      isMet: share >= 0.99,
    };
  });
}
