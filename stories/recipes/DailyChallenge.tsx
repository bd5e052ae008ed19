import { encodeReplay, slidingPuzzle, verifyReplay } from '@gamelets/core';
import { SlidingPuzzle, type SlidingPuzzleProps } from '@gamelets/react';
import '@gamelets/react/styles.css';
import { useEffect, useState, type ReactElement } from 'react';

const SIZE = 3;
const PROOF_KEY = 'daily-eight-proof';

interface Proof {
  day: string;
  moves: number;
  code: string;
}

/** Move this to your server: it needs no DOM, and takes the score from the moves alone. */
function judge(day: string, code: string): string {
  const verdict = verifyReplay(slidingPuzzle, code, { expect: { size: SIZE, seed: day } });
  if (!verdict.ok) return `Refused: ${verdict.error.message}`;
  return `Verified: solved in ${verdict.summary.moves} moves.`;
}

/** The game keeps the best score by itself. Keeping the replay that proves it is up to us. */
function bestProofOf(day: string): Proof | undefined {
  try {
    const proof: Proof | null = JSON.parse(localStorage.getItem(PROOF_KEY) ?? 'null');
    return proof?.day === day ? proof : undefined;
  } catch {
    return undefined;
  }
}

function keepIfBest(proof: Proof): void {
  if (proof.moves >= (bestProofOf(proof.day)?.moves ?? Infinity)) return;
  try {
    localStorage.setItem(PROOF_KEY, JSON.stringify(proof));
  } catch {
    // Storage is full or blocked, so the proof lasts until the page is left.
  }
}

interface DailyChallengeProps extends Pick<SlidingPuzzleProps, 'messages'> {
  /** A date such as 2030-01-31. Take it from the server, so that everyone has the same. */
  day: string;
}

export function DailyChallenge({ day, messages }: DailyChallengeProps): ReactElement {
  const [code, setCode] = useState('');
  // After mount, since a server that renders the page has no storage.
  useEffect(() => setCode(bestProofOf(day)?.code ?? ''), [day]);
  return (
    <div className="daily">
      <style>{STYLES}</style>
      <div>
        <time>{day}</time>
        <h2>The Daily Eight</h2>
        <p>One shuffle a day, the same for everyone. Fewest moves wins.</p>
        <label>
          Your proof appears here. Try forging it.
          <textarea rows={4} value={code} onChange={({ target }) => setCode(target.value)} />
        </label>
        <output>{code ? judge(day, code) : 'Not solved yet.'}</output>
      </div>
      <SlidingPuzzle
        size={SIZE}
        seed={day}
        numbers="only"
        hints={false}
        storageKey="daily-eight"
        messages={messages}
        onEnd={({ moves, replay }) => {
          const proof = { day, moves, code: encodeReplay(replay) };
          setCode(proof.code);
          keepIfBest(proof);
        }}
      />
    </div>
  );
}

const STYLES = `
  .daily {
    --gamelets-accent: light-dark(#b4400f, #ffb27a);
    color-scheme: light dark;
    display: grid; grid-template-columns: repeat(auto-fit, minmax(min(100%, 320px), 1fr));
    gap: 32px; align-items: center; padding: clamp(12px, 4vw, 40px); border-radius: 20px;
    background: light-dark(#fff4e6, #2a1c17); color: light-dark(#2a1c17, #fff4e6);
  }
  .daily :is(time, output) { color: var(--gamelets-accent); font-weight: 700; }
  .daily h2 { margin: 0; font: 700 clamp(30px, 5vw, 44px) / 1.2 Georgia, serif; }
  .daily > div > label { font-size: 14px; }
  .daily textarea {
    display: block; box-sizing: border-box; width: 100%; margin: 6px 0 12px; padding: 10px;
    border-radius: 10px; resize: vertical; word-break: break-all;
  }`;
