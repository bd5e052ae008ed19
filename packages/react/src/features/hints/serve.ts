import type { Search } from '@gamelets/core/internal/search';
import { runSlice } from './slices';

/** Chromium lets a busy worker run on for two seconds after `terminate`, so it works in slices. */
const SLICE_MS = 20;

/** The worker's side: answers each list of arguments with the search's result. */
export function serve<Args extends unknown[]>(search: (...args: Args) => Search<unknown>): void {
  // Unlike a timer, a message has no least delay.
  const { port1, port2 } = new MessageChannel();
  onmessage = ({ data }: MessageEvent<Args>) => {
    const steps = search(...data);
    port1.onmessage = () => {
      const last = runSlice(steps, SLICE_MS);
      if (last) postMessage(last.value);
      else port2.postMessage(null);
    };
    port2.postMessage(null);
  };
}
