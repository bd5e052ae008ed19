import { parseCollection, sokoban, type SokobanState } from '@gamelets/core/sokoban';
import { solve, type SolveOptions } from '@gamelets/core/sokoban/solver';
import { search } from '@gamelets/core/internal/games/sokoban/solver/search';
import { readCorpus, skipped } from '../corpus';
import type { Finding } from '../report';
import { median } from '../statistics';

const MB = 1024 * 1024;
const MAX_OVERSHOOT = 0.1;

interface Attempt {
  readonly ms: number;
  readonly overshoot: number;
  readonly isSolved: boolean;
  readonly isOptimal: boolean;
}

function readLevels(file: string): SokobanState[] | undefined {
  const bytes = readCorpus(`sokoban/${file}`);
  return bytes && parseCollection(bytes).levels.map(({ board }) => sokoban.init({ level: board }));
}

/** Every published level can be won, so anything but a true win or giving up is a fault. */
function attempt(state: SokobanState, timeLimitMs: number, name: string): Attempt {
  const start = performance.now();
  const result = solve(state, { timeLimitMs });
  const ms = performance.now() - start;
  if (result.status === 'unsolvable') throw new Error(`${name} was called unsolvable`);
  const isSolved = result.status === 'solved';
  if (isSolved) {
    const { outcome, moves } = result.actions.reduce(sokoban.reduce, state);
    if (outcome !== 'won' || moves !== result.actions.length) {
      throw new Error(`The solution to ${name} does not replay to a win`);
    }
  }
  return { ms, overshoot: ms / timeLimitMs - 1, isSolved, isOptimal: isSolved && result.optimal };
}

function attemptAll(file: string, timeLimitMs: number): Attempt[] | undefined {
  return readLevels(file)?.map((state, index) =>
    attempt(state, timeLimitMs, `${file} level ${index + 1}`),
  );
}

function solvedCount(
  measure: string,
  attempts: Attempt[],
  least: number,
  withinMs = Infinity,
): Finding {
  const count = attempts.filter(({ isSolved, ms }) => isSolved && ms <= withinMs).length;
  return {
    measure,
    result: `${count} of ${attempts.length}`,
    target: `≥ ${least}`,
    isMet: count >= least,
  };
}

function overshoot(measure: string, attempts: Attempt[]): Finding {
  const worst = Math.max(0, ...attempts.map((one) => one.overshoot));
  return {
    measure,
    result: `${(worst * 100).toFixed(1)}%`,
    target: '≤ 10%',
    isMet: worst <= MAX_OVERSHOOT,
  };
}

function heldMb(): number {
  // Buffers are freed a collection late.
  globalThis.gc?.();
  globalThis.gc?.();
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return (heapUsed + arrayBuffers) / MB;
}

/** The most that a search holds, sampled between slices, and its longest slice. */
function watch(name: string, state: SokobanState, options: Required<SolveOptions>): Finding[] {
  const before = heldMb();
  const slices = search(state, options);
  let [peakMb, longestMs, buffers] = [0, 0, process.memoryUsage().arrayBuffers];
  for (let isDone = false; !isDone;) {
    const start = performance.now();
    isDone = slices.next().done === true;
    longestMs = Math.max(longestMs, performance.now() - start);
    if (process.memoryUsage().arrayBuffers - buffers < (options.memoryLimitMb * MB) / 50) continue;
    peakMb = Math.max(peakMb, heldMb() - before);
    buffers = process.memoryUsage().arrayBuffers;
  }
  const { memoryLimitMb } = options;
  return [
    {
      measure: `${name}, peak memory under a ${memoryLimitMb} MB limit`,
      result: `${peakMb.toFixed(0)} MB`,
      target: `≤ ${memoryLimitMb} MB`,
      isMet: peakMb <= memoryLimitMb,
    },
    { measure: `${name}, longest slice under that limit`, result: `${longestMs.toFixed(0)} ms` },
  ];
}

function largest(levels: SokobanState[]): SokobanState {
  return levels.reduce((one, other) => (other.squares.length > one.squares.length ? other : one));
}

export function run(): Finding[] {
  const microban = attemptAll('Microban.txt', 5000);
  if (!microban) return [skipped('Sokoban solver')];
  const boxoban = attemptAll('Boxoban_hard_000.txt', 5000)!;
  const xSokoban = attemptAll('XSokoban_90.xsb', 5000)!;
  const sasquatch = attemptAll('Sasquatch.txt', 10_000)!;
  const medianMs = median(boxoban.map(({ ms }) => ms));
  const proven = (attempts: Attempt[]): string =>
    `${attempts.filter(({ isOptimal }) => isOptimal).length} of ${attempts.length}`;
  const vast = largest(readLevels('Aeternus.slc')!);
  const vastName = `Aeternus ${vast.columns}×${vast.rows}`;
  const unsolved = readLevels('XSokoban_90.xsb')![xSokoban.findIndex(({ isSolved }) => !isSolved)];
  return [
    solvedCount('Microban, 5 s each', microban, 153),
    solvedCount('Microban, within 1 s', microban, 145, 1000),
    { measure: 'Microban, proven fewest moves', result: proven(microban) },
    solvedCount('XSokoban, 5 s each', xSokoban, 35),
    solvedCount('Sasquatch, 10 s each', sasquatch, 20),
    solvedCount('Boxoban hard', boxoban, boxoban.length),
    {
      measure: 'Boxoban hard, median',
      result: `${medianMs.toFixed(1)} ms`,
      target: '< 10 ms',
      isMet: medianMs < 10,
    },
    { measure: 'Boxoban hard, proven fewest moves', result: proven(boxoban) },
    overshoot('Worst overshoot of the time limit, all sets', [
      ...microban,
      ...xSokoban,
      ...sasquatch,
    ]),
    overshoot(
      `${vastName}, worst overshoot of 0.5, 1 and 5 s`,
      [500, 1000, 5000].map((ms) => attempt(vast, ms, vastName)),
    ),
    ...[64, 512].flatMap((memoryLimitMb) =>
      watch(vastName, vast, { timeLimitMs: 20_000, memoryLimitMb }),
    ),
    ...(unsolved
      ? watch('First unsolved XSokoban level', unsolved, { timeLimitMs: 20_000, memoryLimitMb: 64 })
      : []),
  ];
}
