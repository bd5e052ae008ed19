import { Snake } from '@gamelets/react';
import '@gamelets/react/styles.css';
import type { ReactElement } from 'react';

interface LoadingScreenProps {
  /** From 0 to 1. */
  progress: number;
  onContinue(): void;
}

export function LoadingScreen({ progress, onContinue }: LoadingScreenProps): ReactElement {
  const isDone = progress >= 1;
  return (
    <div className="loading">
      <style>{STYLES}</style>
      <header>
        <h2 aria-live="polite">{isDone ? 'Your export is ready' : 'Preparing your export…'}</h2>
        {/* Never take a game away from its player: let them leave when they choose. */}
        <button type="button" disabled={!isDone} onClick={onContinue}>
          Continue
        </button>
      </header>
      <progress value={progress} aria-label="Export" />
      <Snake size={{ rows: 12, columns: 20 }} food="plain" sound={false} autoPlay />
    </div>
  );
}

const STYLES = `
  .loading {
    --gamelets-accent: light-dark(#0b7a55, #3ed598);
    color-scheme: light dark; display: grid; grid-template-columns: minmax(0, 1fr);
    gap: 16px; max-width: 620px; margin: auto;
  }
  .loading header { display: flex; gap: 12px; align-items: center; justify-content: space-between; }
  .loading h2 { margin: 0; font-size: clamp(16px, 4vw, 22px); }
  .loading header button {
    padding: 10px 18px; border: 0; border-radius: 10px; font: inherit; font-weight: 700;
    background: var(--gamelets-accent); color: light-dark(#fff, #06251a); cursor: pointer;
  }
  .loading header button:disabled { opacity: 0.35; cursor: default; }
  .loading progress { width: 100%; accent-color: var(--gamelets-accent); }`;
