import type { ReactElement } from 'react';
import type { Score } from '../lib/rules';

interface ScoreListProps {
  readonly scores: readonly Score[];
  readonly watched?: Score;
  onWatch(score?: Score): void;
}

function formatDuration(ms: number): string {
  const seconds = Math.round(ms / 1000);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

export function ScoreList({ scores, watched, onWatch }: ScoreListProps): ReactElement {
  return (
    <section className="scores">
      <h2>Today’s best</h2>
      {scores.length === 0 && <p>No scores yet. Yours can be the first.</p>}
      <ol>
        {scores.map((entry, index) => {
          const isWatched = entry.id === watched?.id;
          const label = isWatched ? 'Stop' : 'Watch';
          return (
            <li key={entry.id} aria-current={isWatched}>
              <span className="rank">{index + 1}</span>
              <bdi>{entry.name}</bdi>
              <time>{formatDuration(entry.durationMs)}</time>
              <b>{entry.score}</b>
              <button
                aria-label={`${label} ${entry.name}`}
                onClick={() => onWatch(isWatched ? undefined : entry)}
              >
                {label}
              </button>
            </li>
          );
        })}
      </ol>
    </section>
  );
}
