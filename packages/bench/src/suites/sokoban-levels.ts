import { findStuckBoxes } from '@gamelets/core/internal/games/sokoban/deadlocks';
import { CAMPAIGN } from '@gamelets/core/internal/games/sokoban/campaign';
import { generate } from '@gamelets/core/internal/games/sokoban/generator/generate';
import { GameError } from '@gamelets/core';
import { parseCollection, parseLurd, sokoban } from '@gamelets/core/sokoban';
import type { SokobanDifficulty } from '@gamelets/core/sokoban/generator';
import { readCorpus, skipped } from '../corpus';
import type { Finding } from '../report';
import { quantile } from '../statistics';

const SEEDS = 30;
const MAX_SCALING = 13;
const MAX_REFUSAL_MS = 100;
const MAX_GENERATION_MS = 1000;
const MAX_STUCK_MS = 2;

function timeOnce(work: () => unknown): number {
  const start = performance.now();
  work();
  return performance.now() - start;
}

function timeMedian(work: () => unknown, runs: number): number {
  return quantile(
    Array.from({ length: runs }, () => timeOnce(work)),
    0.5,
  );
}

/** The least CPU time of several runs, which other work on the machine barely changes. */
function leastCpuMs(work: () => unknown, runs: number): number {
  const times = Array.from({ length: runs }, () => {
    const before = process.cpuUsage();
    work();
    const { user, system } = process.cpuUsage(before);
    return (user + system) / 1000;
  });
  return Math.min(...times);
}

function measureScaling(format: string, write: (boards: string[]) => string): Finding {
  const [small, large] = [1500, 15_000].map((count) =>
    Buffer.from(write(Array.from({ length: count }, (_, at) => CAMPAIGN[at % CAMPAIGN.length]))),
  );
  const largeMs = leastCpuMs(() => parseCollection(large), 5);
  const ratio = largeMs / leastCpuMs(() => parseCollection(small), 9);
  const megabytes = (large.length / 1e6).toFixed(1);
  return {
    measure: `${format}: 15,000 levels against 1,500`,
    result: `${ratio.toFixed(1)}× (${largeMs.toFixed(0)} ms for ${megabytes} MB)`,
    target: `about 10×, at most ${MAX_SCALING}×`,
    isMet: ratio <= MAX_SCALING,
  };
}

function measureRefusal<Input>(name: string, input: Input, read: (input: Input) => void): Finding {
  let isRefused = false;
  const ms = timeOnce(() => {
    try {
      read(input);
    } catch (error) {
      isRefused = error instanceof GameError && error.code === 'too-large';
    }
  });
  return {
    measure: `Refusing ${name}`,
    result: isRefused ? `${ms.toFixed(1)} ms` : 'not refused as too large',
    target: `≤ ${MAX_REFUSAL_MS} ms`,
    isMet: isRefused && ms <= MAX_REFUSAL_MS,
  };
}

function measureStuckBoxes(): Finding {
  const measure = 'Finding stuck boxes among 11,048';
  const file = readCorpus('sokoban/Aeternus.slc');
  if (!file) return skipped(measure);
  const state = sokoban.init({ level: parseCollection(file).levels[0].board });
  const ms = timeMedian(() => findStuckBoxes(state), 101);
  const target = `≤ ${MAX_STUCK_MS} ms`;
  return { measure, result: `${ms.toFixed(2)} ms`, target, isMet: ms <= MAX_STUCK_MS };
}

function measureGenerator(difficulty: SokobanDifficulty): Finding {
  const sliceMs: number[] = [];
  const levelMs: number[] = [];
  const pushes: number[] = [];
  let wins = 0;
  for (let seed = 0; seed < SEEDS; seed++) {
    const search = generate({ seed, difficulty });
    const start = performance.now();
    let slice = search.next();
    while (!slice.done) sliceMs.push(timeOnce(() => (slice = search.next())));
    levelMs.push(performance.now() - start);
    const { board, solution } = slice.value;
    const end = parseLurd(solution).reduce(sokoban.reduce, sokoban.init({ level: board }));
    if (end.outcome === 'won') wins++;
    pushes.push(end.pushes);
  }
  const [median, slowest] = [0.5, 1].map((share) => quantile(levelMs, share));
  return {
    measure: `Generating ${SEEDS} ${difficulty} levels`,
    result:
      `median ${median.toFixed(0)} ms, slowest ${slowest.toFixed(0)} ms; ${wins} won, median ` +
      `${quantile(pushes, 0.5)} pushes; 99% of slices within ${quantile(sliceMs, 0.99).toFixed(1)} ms`,
    target: `all won, each ≤ ${MAX_GENERATION_MS} ms`,
    isMet: wins === SEEDS && slowest <= MAX_GENERATION_MS,
  };
}

function writeSok(boards: string[]): string {
  return boards.map((board, at) => `; ${at}\n\n${board}\nAuthor: Gamelets\n`).join('\n');
}

function writeSlc(boards: string[]): string {
  const levels = boards.map(
    (board, at) => `<Level Id="${at}">\n${board.replace(/.+/g, '<L>$&</L>')}\n</Level>\n`,
  );
  return `<SokobanLevels><LevelCollection>\n${levels.join('')}</LevelCollection></SokobanLevels>`;
}

export function run(): Finding[] {
  const init = (level: string): unknown => sokoban.init({ level });
  const packedBoard = '256#|#@$.251-#|253(#254-#|)256#\n\n';
  return [
    measureScaling('.sok', writeSok),
    measureScaling('SLC', writeSlc),
    measureRefusal('1,000 huge boards packed in 33 kB', packedBoard.repeat(1000), parseCollection),
    measureRefusal('a 1,000×1,000 level', `${'#'.repeat(1000)}\n`.repeat(1000), init),
    measureRefusal('a level that unfolds to a billion squares', '999(999(999#)|)', init),
    measureRefusal('a billion moves', '999(999(999r))', parseLurd),
    measureStuckBoxes(),
    ...(['easy', 'medium', 'hard'] as const).map(measureGenerator),
  ];
}
