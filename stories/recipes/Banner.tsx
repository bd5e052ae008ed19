import { SlidingPuzzle, type SlidingPuzzleHandle, type SlidingPuzzleProps } from '@gamelets/react';
import '@gamelets/react/styles.css';
import { useRef, type ReactElement } from 'react';
import { WORDS } from './banner-words';

/** A balloon over hills. It is wider than the board, and `imagePosition` keeps the balloon. */
const PICTURE = `data:image/svg+xml,${encodeURIComponent(
  `<svg xmlns="http://www.w3.org/2000/svg" width="800" height="400" viewBox="0 0 200 100">
    <path d="M0 0h200v100H0z" fill="#7fd0f5"/><path d="M0 45h200v55H0z" fill="#c4ecfb"/>
    <circle cx="66" cy="18" r="12" fill="#ffd23f"/>
    <path d="M160 24a8 8 0 0 1 12-7 10 10 0 0 1 18 3 6 6 0 0 1 0 12h-26a5 5 0 0 1-4-8" fill="#fff"/>
    <path d="m140 100 34-50 36 50z" fill="#6b6fc4"/><path d="m174 50 10 14-7-2-4 5-4-5-5 1z" fill="#fff"/>
    <path d="M0 70q40-16 80 4t120 20v6H0z" fill="#3fae6a"/><path d="M0 92q70-16 200 8H0z" fill="#22855a"/>
    <path d="M62 66h16v13H62z" fill="#fff"/><path d="m59 67 11-10 11 10z" fill="#e8384f"/><path d="M68 71h4v8h-4z" fill="#3b2a20"/>
    <path d="M116 64 98 42a30 30 0 1 1 54 0l-18 22z" fill="#e8384f"/>
    <path d="M120 64C102 30 112 0 125 -1c13 1 23 31 5 65z" fill="#ffd23f"/><path d="M123 64c-6-34-3-62 2-65 5 3 8 31 2 65z" fill="#fff"/>
    <path d="m117 64 3 12m13-12-3 12" stroke="#3b2a20"/><path d="M118 75h14l-2 11h-10z" fill="#a5622b"/>
  </svg>`,
)}`;

interface BannerProps extends Pick<SlidingPuzzleProps, 'messages'> {
  /** Where the call to action leads. */
  href: string;
}

export function Banner({ href, messages }: BannerProps): ReactElement {
  const game = useRef<SlidingPuzzleHandle>(null);
  const language = messages?.lang && messages.lang in WORDS ? messages.lang : 'en';
  const words = WORDS[language];
  return (
    <div className="banner" lang={language}>
      <style>{STYLES}</style>
      <SlidingPuzzle
        ref={game}
        style={{ width: 320, height: 250 }}
        // Eight slides from solved: a banner has only a moment.
        size={{ rows: 2, columns: 3 }}
        tiles={[4, 1, 5, 0, 3, 2]}
        image={PICTURE}
        imagePosition={{ x: 1, y: 0.5 }}
        countdownMs={30_000}
        theme="dark"
        hints={false}
        sound={false}
        hideParts={['footer']}
        disableCommands={['fullScreen', 'options', 'watch', 'quit']}
        messages={messages}
        // A countdown runs from the first move, so the banner makes that one. It shows how to play,
        // and a viewer who only watches still comes to the call to action.
        onStart={() => game.current?.dispatch({ type: 'move', direction: 'down' })}
        startScreen={({ start }) => (
          <div className="banner-card">
            <small lang="en">Daydream Balloon Trips</small>
            <b>{words.pitch}</b>
            <button onClick={start}>{words.play}</button>
          </div>
        )}
        endScreen={({ outcome }) => (
          <a className="banner-call" href={href}>
            {outcome === 'won' ? words.won : words.lost}
          </a>
        )}
      />
    </div>
  );
}

const STYLES = `
  .banner {
    --gamelets-surface: #12305c; --gamelets-stage: #0b2142; --gamelets-border: #2c4f86;
    --gamelets-accent: #bfe6ff; --gamelets-on-accent: #0b2142; --gamelets-radius: 6px;
    display: grid; justify-content: center;
  }
  .banner-card {
    display: grid; gap: 6px; justify-items: center; max-width: 230px; padding: 12px 16px;
    border-radius: 10px; background: #12305c; color: #fff; text-align: center;
  }
  .banner-card small { color: #ffd23f; font-weight: 700; letter-spacing: 0.08em; text-transform: uppercase; }
  .banner-card b { font-size: 17px; line-height: 1.2; }
  .banner-card button, .banner-call {
    display: inline-grid; place-items: center; box-sizing: border-box; min-height: 44px; padding: 4px 22px;
    border: 0; border-radius: 22px; background: #ffd23f; color: #0b2142;
    font: 700 15px system-ui, sans-serif; text-decoration: none; cursor: pointer;
  }`;
