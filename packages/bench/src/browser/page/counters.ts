// Imported ahead of React and the games, so that nothing escapes the count.

export const counts = {
  /** Timer, frame and idle callbacks that have run. */
  callbacks: 0,
  frames: 0,
  commits: 0,
  /** Commits after which the page read as it did before. */
  needlessCommits: 0,
};

const SCHEDULERS = [
  'requestAnimationFrame',
  'requestIdleCallback',
  'setInterval',
  'setTimeout',
] as const;

for (const name of SCHEDULERS) {
  const schedule = window[name] as (...args: unknown[]) => number;
  const counted = (callback: (...args: unknown[]) => void, ...rest: unknown[]): number =>
    schedule(
      (...args: unknown[]) => {
        counts.callbacks++;
        if (name === 'requestAnimationFrame') counts.frames++;
        callback(...args);
      },
      ...rest,
    );
  Object.assign(window, { [name]: counted });
}

let shown: string | undefined;

/** What a sighted player can read. An announcement is written without React, so it is left out. */
function readPage(): string {
  const parts = document.querySelectorAll('[data-part=header], [data-part=stage]');
  return [...parts].map((part) => part.textContent).join();
}

// React tells its developer tools of each commit, in production builds too.
Object.assign(window, {
  __REACT_DEVTOOLS_GLOBAL_HOOK__: {
    supportsFiber: true,
    inject: () => 1,
    onCommitFiberRoot() {
      const text = readPage();
      counts.commits++;
      if (text === shown) counts.needlessCommits++;
      shown = text;
    },
  },
});
