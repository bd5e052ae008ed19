import type { SokobanProps } from '@gamelets/react';
import { useEffect, useState } from 'react';

export type Progress = NonNullable<SokobanProps['progress']>;

const movesOf = ({ best }: Progress[number]): number => best ?? Infinity;

/** The better result for each lesson. It is `ours` itself if `theirs` adds nothing. */
function merge(ours: Progress, theirs: Progress): Progress {
  const gains = theirs.filter(
    (entry) => !ours.some((own) => own.board === entry.board && movesOf(own) <= movesOf(entry)),
  );
  if (gains.length === 0) return ours;
  return [...ours.filter((own) => !gains.some(({ board }) => board === own.board)), ...gains];
}

const KEY = 'cratewise-progress';
const DELAY_MS = 1500;

// This stands in for a slow server. Put your own request in its place. The server must merge, and
// not replace: another tab or device may have added lessons that this one hasn't heard of.
async function exchange(progress: Progress): Promise<Progress> {
  await new Promise((resolve) => setTimeout(resolve, DELAY_MS));
  const all = merge(JSON.parse(localStorage.getItem(KEY) ?? '[]'), progress);
  localStorage.setItem(KEY, JSON.stringify(all));
  return all;
}

interface Account {
  readonly progress: Progress;
  /** What the server had, once it has first answered. */
  readonly downloaded?: Progress;
  readonly status: 'loading' | 'saving' | 'saved' | 'failed';
  save(progress: Progress): void;
  retry(): void;
}

/** The student's progress, which can be added to before the server has answered. */
export function useProgress(): Account {
  const [progress, setProgress] = useState<Progress>([]);
  const [server, setServer] = useState<{ first: Progress; all: Progress }>();
  const [hasFailed, setFailed] = useState(false);
  const isSaved = !!server && merge(server.all, progress) === server.all;
  /** The first request only asks. */
  const toSend = server && progress;

  useEffect(() => {
    if (isSaved || hasFailed) return;
    let isWanted = true;
    exchange(toSend ?? []).then(
      (all) => {
        if (!isWanted) return;
        setServer((last) => ({ first: last?.first ?? all, all }));
        setProgress((ours) => merge(ours, all));
      },
      () => isWanted && setFailed(true),
    );
    return () => void (isWanted = false);
  }, [toSend, isSaved, hasFailed]);

  function save(next: Progress): void {
    setProgress((ours) => merge(ours, next));
    setFailed(false);
  }

  const pending = server ? 'saving' : 'loading';
  const status = hasFailed ? 'failed' : isSaved ? 'saved' : pending;
  return { progress, downloaded: server?.first, status, save, retry: () => setFailed(false) };
}
