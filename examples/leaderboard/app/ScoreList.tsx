import type { ReactElement } from 'react';
import type { Score } from '../lib/rules';

interface ScoreListProps {
  readonly scores: readonly Score[];
  /** The player's own entry, which is shown however low it ranks. */
  readonly own?: Score;
  onWatch(score: Score): void;
}

function formatDuration(ms: number): string {
  const seconds = Math.round(ms / 1000);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

export function ScoreList({ scores, own, onWatch }: ScoreListProps): ReactElement {
  const entries = own && !scores.some(({ id }) => id === own.id) ? [...scores, own] : scores;
  return (
    <section className="scores">
      <h2>Best of the day</h2>
      {entries.length === 0 && <p>No scores yet. Yours can be the first.</p>}
      <ol>
        {entries.map((entry) => (
          <li key={entry.id} value={entry.rank} aria-current={entry.id === own?.id}>
            <span className="rank">{entry.rank}</span>
            <bdi>{entry.name}</bdi>
            <time>{formatDuration(entry.durationMs)}</time>
            <b>{entry.score}</b>
            <button aria-label={`Watch ${entry.name}`} onClick={() => onWatch(entry)}>
              Watch
            </button>
          </li>
        ))}
      </ol>
    </section>
  );
}
