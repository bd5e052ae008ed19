import type { Search } from '@gamelets/core/internal/search';

const SLICE_MS = 8;

/** Runs a search on the page's own thread, leaving room for input and frames between slices. */
export function runInSlices<Result>(search: Search<Result>, signal: AbortSignal): Promise<Result> {
  return new Promise((resolve, reject) => {
    signal.throwIfAborted();
    const work = (): void => {
      try {
        for (const endMs = performance.now() + SLICE_MS; performance.now() < endMs;) {
          const slice = search.next();
          if (slice.done) return resolve(slice.value);
        }
        timer = setTimeout(work);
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
