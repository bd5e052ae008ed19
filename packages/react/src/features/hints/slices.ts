import type { Search } from '@gamelets/core/internal/search';

const SLICE_MS = 8;

/** Works on a search for about `ms`. Gives its last step, if that was reached. */
export function runSlice<Result>(
  search: Search<Result>,
  ms: number,
): IteratorReturnResult<Result> | undefined {
  for (const endMs = performance.now() + ms; performance.now() < endMs;) {
    const step = search.next();
    if (step.done) return step;
  }
  return undefined;
}

/** Runs a search on the page's own thread, leaving room for input and frames between slices. */
export function runInSlices<Result>(search: Search<Result>, signal: AbortSignal): Promise<Result> {
  return new Promise((resolve, reject) => {
    signal.throwIfAborted();
    const work = (): void => {
      try {
        const last = runSlice(search, SLICE_MS);
        if (last) resolve(last.value);
        else timer = setTimeout(work);
      } catch (error) {
        reject(error);
      }
    };
    let timer = setTimeout(work);
    signal.addEventListener('abort', () => {
      clearTimeout(timer);
      reject(signal.reason);
    });
  });
}
