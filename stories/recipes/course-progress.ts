import type { SokobanProps } from '@gamelets/react';
import { useEffect, useRef, useState } from 'react';

export type Progress = NonNullable<SokobanProps['progress']>;

const KEY = 'cratewise-progress';
const DELAY_MS = 1500;
const delay = (): Promise<void> => new Promise((resolve) => setTimeout(resolve, DELAY_MS));

// These two stand in for a slow server. Put your own requests in their place.
async function download(): Promise<Progress> {
  await delay();
  return JSON.parse(localStorage.getItem(KEY) ?? '[]');
}

async function upload(progress: Progress): Promise<void> {
  await delay();
  localStorage.setItem(KEY, JSON.stringify(progress));
}

interface Account {
  readonly progress: Progress;
  /** What the server had, once it has answered. */
  readonly downloaded?: Progress;
  readonly status: 'loading' | 'saving' | 'saved' | 'failed';
  save(progress: Progress): void;
  retry(): void;
}

/** The student's progress, which can be added to before the server has answered. */
export function useProgress(): Account {
  const [progress, setProgress] = useState<Progress>([]);
  const [downloaded, setDownloaded] = useState<Progress>();
  const [status, setStatus] = useState<Account['status']>('loading');
  const [attempt, setAttempt] = useState(0);
  const uploads = useRef<Promise<void>>(undefined);

  useEffect(() => {
    let isWanted = true;
    download().then(
      (stored) => {
        if (!isWanted) return;
        setProgress(stored);
        setDownloaded(stored);
        setStatus('saved');
      },
      () => isWanted && setStatus('failed'),
    );
    return () => void (isWanted = false);
  }, [attempt]);

  function save(next: Progress): void {
    setProgress(next);
    // This would overwrite what the server has. The game merges that when it comes, and calls again.
    if (!downloaded) return;
    setStatus('saving');
    // One after another, so that an older upload never lands on a newer one.
    const ours: Promise<void> = Promise.resolve(uploads.current)
      .then(() => upload(next))
      .then(
        () => void (uploads.current === ours && setStatus('saved')),
        () => setStatus('failed'),
      );
    uploads.current = ours;
  }

  function retry(): void {
    if (downloaded) return save(progress);
    setStatus('loading');
    setAttempt(attempt + 1);
  }

  return { progress, downloaded, status, save, retry };
}
