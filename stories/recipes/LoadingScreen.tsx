import { Snake, type SnakeProps } from '@gamelets/react';
import '@gamelets/react/styles.css';
import { useEffect, useState, type ReactElement } from 'react';

const JOB_SECONDS = 20;

/** Stands in for your own long task, which Continue begins again. */
function useSlowJob(): { progress: number; begin(): void } {
  const [seconds, setSeconds] = useState(0);
  useEffect(() => {
    if (seconds === JOB_SECONDS) return;
    const timer = setTimeout(() => setSeconds(seconds + 1), 1000);
    return () => clearTimeout(timer);
  }, [seconds]);
  return { progress: seconds / JOB_SECONDS, begin: () => setSeconds(0) };
}

export function LoadingScreen({ messages }: Pick<SnakeProps, 'messages'>): ReactElement {
  const { progress, begin } = useSlowJob();
  const isDone = progress >= 1;
  return (
    <div className="loading">
      <style>{STYLES}</style>
      <header>
        <h2 aria-live="polite">{isDone ? 'Your export is ready' : 'Preparing your export…'}</h2>
        {/* Never take a game away from its player: let them leave when they choose. */}
        <button type="button" disabled={!isDone} onClick={begin}>
          Continue
        </button>
      </header>
      <progress value={progress} aria-label="Export" />
      <Snake
        size={{ rows: 12, columns: 20 }}
        food="plain"
        sound={false}
        messages={messages}
        autoPlay
      />
    </div>
  );
}

const STYLES = `
  .loading {
    --gamelets-accent: light-dark(#0b7a55, #3ed598);
    color-scheme: light dark; display: grid; grid-template-columns: minmax(0, 1fr);
    gap: 16px; max-width: 620px; margin: auto; padding: clamp(12px, 4vw, 28px); border-radius: 20px;
    background: light-dark(#eef8f3, #0e1f19); color: light-dark(#12281f, #e8f6ef);
  }
  .loading header { display: flex; gap: 12px; align-items: center; justify-content: space-between; }
  .loading h2 { margin: 0; font-size: clamp(16px, 4vw, 22px); }
  .loading header button {
    padding: 10px 18px; border: 0; border-radius: 10px; font: inherit; font-weight: 700;
    background: var(--gamelets-accent); color: light-dark(#fff, #06251a); cursor: pointer;
  }
  .loading header button:disabled { opacity: 0.35; cursor: default; }
  .loading progress { width: 100%; accent-color: var(--gamelets-accent); }`;
