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
  /** Fetches whichever form can run here. */
  prepare(): Promise<unknown>;
  dispose(): void;
}

let workerTrial: Promise<boolean> | undefined;

/** A strict CSP refuses a worker from a blob, and only trying one tells. */
function canStartWorkers(): Promise<boolean> {
  return (workerTrial ??= new Promise<boolean>((resolve) => {
    const url = URL.createObjectURL(
      new Blob(['postMessage(0);close()'], { type: 'text/javascript' }),
    );
    const worker = new Worker(url);
    worker.onmessage = worker.onerror = ({ type }: Event) => {
      URL.revokeObjectURL(url);
      resolve(type === 'message');
    };
  }).catch(() => false));
}

/** Solves in a worker, kept between calls for its tables; or in slices where workers are blocked. */
export function createWorkerSolver<S, A>(source: SolverSource<S, A>): WorkerSolver<S, A> {
  let running: { worker: Worker; url: string } | undefined;
  let isBlocked = false;

  function dispose(): void {
    running?.worker.terminate();
    if (running) URL.revokeObjectURL(running.url);
    running = undefined;
  }

  function startWorker(code: string): Worker {
    const url = URL.createObjectURL(new Blob([code], { type: 'text/javascript' }));
    running = { worker: new Worker(url), url };
    return running.worker;
  }

  /** Resolves to nothing if the worker can't run. */
  async function askWorker(
    args: unknown[],
    signal: AbortSignal,
  ): Promise<SolveResult<A> | undefined> {
    const { default: code } = await source.loadWorker();
    signal.throwIfAborted();
    const worker = running?.worker ?? startWorker(code);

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
      isBlocked ||= !(await canStartWorkers());
      const answer = isBlocked ? undefined : await askWorker([state, options], signal);
      if (answer) return answer;
      isBlocked = true;
      const { search } = await source.loadSearch();
      return runInSlices(search(state, options), signal);
    },
    prepare: async () => ((await canStartWorkers()) ? source.loadWorker() : source.loadSearch()),
    dispose,
  };
}

/** Looking back tries many positions, so each gets less time than the present one. */
const QUICK_LIMITS = { timeLimitMs: 2000 };

/** A worker's solver, as a definition gives one. */
export function toGameSolver<S, A>(source: SolverSource<S, A>): GameSolver<S, A> {
  const { solve, prepare, dispose } = createWorkerSolver(source);
  return {
    async solve(state, { signal, isQuick }) {
      const result = await solve(state, signal, isQuick ? QUICK_LIMITS : undefined);
      return result.status === 'solved' ? result.actions : result.status;
    },
    isSamePosition: source.isSamePosition,
    prepare,
    dispose,
  };
}
