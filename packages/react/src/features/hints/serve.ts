import { runToEnd, type Search } from '@gamelets/core/internal/search';

/** The worker's side: answers each list of arguments with the search's result. */
export function serve<Args extends unknown[]>(search: (...args: Args) => Search<unknown>): void {
  onmessage = ({ data }: MessageEvent<Args>) => postMessage(runToEnd(search(...data)));
}
