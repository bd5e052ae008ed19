import { Snake } from '@gamelets/react';
import { useEffect, useRef, type ReactElement } from 'react';
import type { Score } from '../lib/rules';

interface WatchingProps {
  readonly entry: Score;
  onStop(): void;
}

/** A listed game played back. Stop takes the focus, and gives it back to where it was. */
export function Watching({ entry, onStop }: WatchingProps): ReactElement {
  const stop = useRef<HTMLButtonElement>(null);
  const opener = useRef(document.activeElement as HTMLElement | null);
  useEffect(() => stop.current?.focus(), []);

  function close(): void {
    opener.current?.focus({ preventScroll: true });
    onStop();
  }

  return (
    <section className="watching">
      <header>
        <h2>
          Watching <bdi>{entry.name}</bdi>
        </h2>
        <button className="plain" ref={stop} onClick={close}>
          Stop
        </button>
      </header>
      <Snake replay={entry.replay} />
    </section>
  );
}
