import { slidingPuzzle, type SlidingPuzzleState } from '@gamelets/core/sliding-puzzle';
import { solve } from '@gamelets/core/sliding-puzzle/solver';
import { readCorpus, skipped } from '../corpus';
import type { Finding } from '../report';
import { median } from '../statistics';

interface Instance {
  readonly state: SlidingPuzzleState;
  readonly fewestMoves: number;
}

interface Attempt {
  readonly moves: number;
  readonly optimal: boolean;
  readonly ms: number;
}

const SIDES = [2, 3, 5, 8, 13, 20];

/** The published boards have the gap first in their goal, so they are turned half round. */
function readInstances(file: string): Instance[] | undefined {
  const lines = readCorpus(`sliding-puzzle/${file}`)?.toString().trim().split('\n');
  return lines?.slice(1).map((line) => {
    const [, board, fewestMoves] = line.split('\t');
    const published = board.split(' ').map(Number).reverse();
    const tiles = published.map((tile) => tile && published.length - tile);
    return { state: slidingPuzzle.init({ tiles }), fewestMoves: Number(fewestMoves) };
  });
}

function attempt(state: SlidingPuzzleState, timeLimitMs: number, memoryLimitMb?: number): Attempt {
  const start = performance.now();
  const result = solve(state, { timeLimitMs, memoryLimitMb });
  const ms = performance.now() - start;
  if (
    result.status !== 'solved' ||
    result.actions.reduce(slidingPuzzle.reduce, state).outcome !== 'won'
  ) {
    throw new Error(`No winning solution (${result.status}) for ${state.tiles.join(' ')}`);
  }
  return { moves: result.actions.length, optimal: result.optimal, ms };
}

const sum = (values: number[]): number => values.reduce((total, value) => total + value, 0);

function korf100(): Finding {
  const measure = "Korf's 100 4×4 boards, tables included";
  const instances = readInstances('korf100.tsv');
  if (!instances) return skipped(measure);
  const attempts = instances.map(({ state }) => attempt(state, 60_000));
  const proven = attempts.filter(
    ({ moves, optimal }, at) => optimal && moves === instances[at].fewestMoves,
  ).length;
  const times = attempts.map(({ ms }) => ms);
  return {
    measure,
    result: `${proven} proven optimal in ${(sum(times) / 1000).toFixed(1)} s, median ${median(times).toFixed(0)} ms`,
    target: 'all, in 12 s',
    isMet: proven === instances.length && sum(times) <= 12_000,
  };
}

function korfFelner50(): Finding {
  const measure = "Korf and Felner's 50 5×5 boards, 1 s each";
  const instances = readInstances('korf50-24.tsv');
  if (!instances) return skipped(measure);
  const ratios = instances.map(
    ({ state, fewestMoves }) => attempt(state, 1000).moves / fewestMoves,
  );
  const mean = sum(ratios) / ratios.length;
  return {
    measure,
    result: `mean ${mean.toFixed(3)} × optimal, worst ${Math.max(...ratios).toFixed(2)}`,
    target: 'mean ≤ 1.10',
    isMet: mean <= 1.1,
  };
}

/** Each shape differs from the last, so each starts with no tables. */
function everyShape(): Finding[] {
  const attempts = SIDES.flatMap((rows) =>
    SIDES.map((columns) => attempt(slidingPuzzle.init({ size: { rows, columns } }), 600, 48)),
  );
  const slowest = Math.max(...attempts.map(({ ms }) => ms));
  return [
    {
      measure: `${attempts.length} shapes from 2×2 to 20×20, from cold, 600 ms and 48 MB each`,
      result: `all solved, the slowest in ${slowest.toFixed(0)} ms`,
      target: 'within 10% of the limit',
      isMet: slowest <= 660,
    },
    { measure: 'A shuffled 20×20 board', result: `${attempts[attempts.length - 1].moves} moves` },
  ];
}

export function run(): Finding[] {
  return [korf100(), korfFelner50(), ...everyShape()];
}
