import type { Search, SolveOptions, SolveResult } from '@gamelets/core/internal/search';
import type { GameSolver } from '../../player/definition';
import { listen } from '../../player/listen';
import { runInSlices } from './slices';

/** One puzzle's solver, in the two forms that it can be fetched in. */
export interface SolverSource<S, A> {
  readonly limits: SolveOptions;
  loadWorker(): Promise<{ default: string }>;
  loadSearch(): Promise<{ search(state: S, options: SolveOptions): Search<SolveResult<A>> }>;
  /** Whether two states differ only in their counters. */
  isSamePosition(a: S, b: S): boolean;
}

export interface WorkerSolver<S, A> {
  /** One call at a time. Rejects once `signal` aborts. */
  solve(state: S, signal: AbortSignal, limits?: SolveOptions): Promise<SolveResult<A>>;
  dispose(): void;
}

/** Solves in a worker, kept between calls for its tables; or in slices where workers are blocked. */
export function createWorkerSolver<S, A>(source: SolverSource<S, A>): WorkerSolver<S, A> {
  let running: { worker: Worker; url: string } | undefined;
  let isBlocked = typeof Worker === 'undefined';

  function dispose(): void {
    running?.worker.terminate();
    if (running) URL.revokeObjectURL(running.url);
    running = undefined;
  }

  function startWorker(code: string): Worker | undefined {
    const url = URL.createObjectURL(new Blob([code], { type: 'text/javascript' }));
    try {
      running = { worker: new Worker(url), url };
    } catch {
      URL.revokeObjectURL(url);
    }
    return running?.worker;
  }

  /** Resolves to nothing if the worker can't run. */
  async function askWorker(
    args: unknown[],
    signal: AbortSignal,
  ): Promise<SolveResult<A> | undefined> {
    const { default: code } = await source.loadWorker();
    signal.throwIfAborted();
    const worker = running?.worker ?? startWorker(code);
    if (!worker) return undefined;
    let stopListening = (): void => {};
    return new Promise<SolveResult<A> | undefined>((resolve, reject) => {
      stopListening = listen(signal, 'abort', () => {
        dispose();
        reject(signal.reason);
      });
      worker.onmessage = ({ data }) => resolve(data);
      worker.onerror = (event) => {
        event.preventDefault();
        dispose();
        resolve(undefined);
      };
      worker.postMessage(args);
    }).finally(stopListening);
  }

  return {
    async solve(state, signal, limits) {
      const options = { ...source.limits, ...limits };
      const answer = isBlocked ? undefined : await askWorker([state, options], signal);
      if (answer) return answer;
      isBlocked = true;
      const { search } = await source.loadSearch();
      return runInSlices(search(state, options), signal);
    },
    dispose,
  };
}

/** Looking back tries many positions, so each gets less time than the present one. */
const QUICK_LIMITS = { timeLimitMs: 2000 };

/** A worker's solver, as a definition gives one. */
export function toGameSolver<S, A>(source: SolverSource<S, A>): GameSolver<S, A> {
  const { solve, dispose } = createWorkerSolver(source);
  return {
    async solve(state, { signal, isQuick }) {
      const result = await solve(state, signal, isQuick ? QUICK_LIMITS : undefined);
      return result.status === 'solved' ? result.actions : result.status;
    },
    isSamePosition: source.isSamePosition,
    // Only trying a worker tells whether a strict CSP blocks it, and the page would hear of that.
    prepare: () => Promise.all([source.loadWorker(), source.loadSearch()]),
    dispose,
  };
}
