// The page that the browser suite drives, through `window.bench`.
import { counts } from './counters';
import '@gamelets/react/styles.css';
import { flushSync } from 'react-dom';
import { createRoot, type Root } from 'react-dom/client';
import { CONTENDERS, mounted, type ContenderName } from './contenders';

const container = document.body.appendChild(document.createElement('div'));
let root: Root | undefined;

const nextFrame = (): Promise<number> => new Promise(requestAnimationFrame);

function mount(name: ContenderName): void {
  container.style.width = `${CONTENDERS[name].width}px`;
  root = createRoot(container);
  flushSync(() => root?.render(CONTENDERS[name].element));
}

const bench = {
  counts,
  mounted,
  mount,
  unmount: () => root?.unmount(),
  start: (name: ContenderName) => CONTENDERS[name].start(),
  position: (name: ContenderName) => JSON.stringify(CONTENDERS[name].position()),

  /** Each time, the game is started and stays until a frame has been drawn. */
  async remount(name: ContenderName, times: number) {
    for (let time = 0; time < times; time++) {
      mount(name);
      bench.start(name);
      await nextFrame();
      await new Promise((resolve) => setTimeout(resolve));
      bench.unmount();
    }
  },

  /** The main thread's time for `task`, run as a frame begins, up to the end of that frame's paint. */
  async timeToPaintMs(task: () => void) {
    await nextFrame();
    const startMs = performance.now();
    task();
    // A message posted in a frame callback arrives once that frame is painted.
    const { port1, port2 } = new MessageChannel();
    await new Promise((resolve) => {
      port1.onmessage = resolve;
      port2.postMessage(null);
    });
    return performance.now() - startMs;
  },

  /** The time from each frame to the next. */
  async frameGapsMs(durationMs: number) {
    const times = [await nextFrame()];
    while (times[times.length - 1] - times[0] < durationMs) times.push(await nextFrame());
    return times.slice(1).map((time, index) => time - times[index]);
  },
};

export type Bench = typeof bench;

declare global {
  interface Window {
    bench: Bench;
  }
}
window.bench = bench;
