import { SlidingPuzzle, type SlidingPuzzleProps } from '@gamelets/react';
import '@gamelets/react/styles.css';
import type { ReactElement } from 'react';

// Any image URL will do. This one is inline, so that the recipe is one file.
const POSTER = `data:image/svg+xml,${encodeURIComponent(`
  <svg xmlns="http://www.w3.org/2000/svg" width="600" height="600">
    <path d="M0 0h600v600H0z" fill="#ffd9e0"/>
    <path d="M0 430q150-90 300 0t300-40v210H0z" fill="#0c6b58"/>
    <circle cx="90" cy="90" r="46" fill="#fff"/><circle cx="50" cy="260" r="24" fill="#f0508f"/>
    <circle cx="300" cy="270" r="185" fill="#ff8a1f" stroke="#fff" stroke-width="14"/>
    <circle cx="300" cy="270" r="85" fill="none" stroke="#ffd24d" stroke-width="130"
      stroke-dasharray="58 8.76"/>
    <path d="M410 120q20-110 160-90-10 130-160 90z" fill="#22ab73"/>
    <text x="300" y="555" text-anchor="middle" font-family="Georgia, serif" font-size="92"
      font-weight="700" fill="#fff">Fizz &amp; Peel</text>
  </svg>`)}`;

const OUR_ENGLISH = { playAgain: 'Shake it up again' };

export function BrandedPuzzle({
  messages = OUR_ENGLISH,
}: Pick<SlidingPuzzleProps, 'messages'>): ReactElement {
  return (
    <div className="promo">
      <style>{STYLES}</style>
      <h2>Fix our poster. Take 10% off.</h2>
      <SlidingPuzzle
        image={POSTER}
        size={3}
        theme="light"
        messages={messages}
        endScreen={({ moves, assisted }) => (
          <p lang="en">
            {assisted ? 'With a little help!' : `Only ${moves} moves!`} Your code is <b>FIZZ10</b>.
          </p>
        )}
      />
    </div>
  );
}

const STYLES = `
  .promo {
    --gamelets-surface: #fffaf0;
    --gamelets-stage: #ffe9c7;
    --gamelets-text: #08382e;
    --gamelets-muted: #3d6158;
    --gamelets-border: #f0cf9a;
    --gamelets-accent: #b93c00;
    --gamelets-radius: 24px;
    --gamelets-font: Georgia, serif;
    --gamelets-sliding-puzzle-tray: #08382e;
    display: grid; grid-template-columns: minmax(0, 460px); gap: 20px; justify-content: center;
    padding: clamp(12px, 4vw, 40px); border-radius: 20px; background: #0c6b58;
  }
  .promo h2 { margin: 0; color: #fff; font: 700 24px Georgia, serif; text-align: center; }`;
