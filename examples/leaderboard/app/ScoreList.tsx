import type { ReactElement } from 'react';
import type { Score } from '../lib/rules';

interface ScoreListProps {
  readonly scores: readonly Score[];
  readonly ownName?: string;
  onWatch(score: Score): void;
}

function formatDuration(ms: number): string {
  const seconds = Math.round(ms / 1000);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

export function ScoreList({ scores, ownName, onWatch }: ScoreListProps): ReactElement {
  return (
    <section className="scores">
      <h2>Best of the day</h2>
      {scores.length === 0 && <p>No scores yet. Yours can be the first.</p>}
      <ol>
        {scores.map((entry) => (
          <li key={entry.name} value={entry.rank} aria-current={entry.name === ownName}>
            <span className="rank">{entry.rank}</span>
            <bdi>{entry.name}</bdi>
            <time>{formatDuration(entry.durationMs)}</time>
            <b>{entry.score}</b>
            <button
              className="plain"
              aria-label={`Watch ${entry.name}`}
              onClick={() => onWatch(entry)}
            >
              Watch
            </button>
          </li>
        ))}
      </ol>
    </section>
  );
}
