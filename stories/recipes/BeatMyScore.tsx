import { encodeReplay } from '@gamelets/core';
import { Snake, type SnakeHandle, type SnakeProps } from '@gamelets/react';
import '@gamelets/react/styles.css';
import { useRef, useSyncExternalStore, type ReactElement } from 'react';

const LINK_PREFIX = '#beat=';

function watchAddress(onChange: () => void): () => void {
  addEventListener('hashchange', onChange);
  return () => removeEventListener('hashchange', onChange);
}

/** A friend's whole game is in the link, so there is nothing for a server to keep. */
function readChallenge(): string | undefined {
  return location.hash.startsWith(LINK_PREFIX)
    ? location.hash.slice(LINK_PREFIX.length)
    : undefined;
}

export function BeatMyScore({ messages }: Pick<SnakeProps, 'messages'>): ReactElement {
  const challenge = useSyncExternalStore(watchAddress, readChallenge, () => undefined);
  const game = useRef<SnakeHandle>(null);

  function leaveChallenge(): void {
    location.hash = '';
    game.current?.focus();
  }

  return (
    <div className="beat">
      <style>{STYLES}</style>
      <div>
        <h2>{challenge ? 'You’ve been challenged' : 'Thirty seconds a day'}</h2>
        <p>
          {challenge
            ? 'The pale snake is your friend’s. You both start alike, and later apples depend on your route.'
            : 'Everyone starts from the same board today. Keep your streak, and share your game: whoever opens the link plays against your ghost.'}
        </p>
        {challenge && <button onClick={leaveChallenge}>Play today’s game</button>}
      </div>
      <Snake
        ref={game}
        size={15}
        food="plain"
        timeLimitMs={30_000}
        daily={!challenge}
        challenge={challenge}
        share={({ replay }) => LINK_PREFIX + encodeReplay(replay)}
        storageKey="thirty-seconds"
        messages={messages}
      />
    </div>
  );
}

const STYLES = `
  .beat {
    color-scheme: light dark;
    display: grid; grid-template-columns: repeat(auto-fit, minmax(min(100%, 320px), 1fr));
    gap: 16px 32px; align-items: center; padding: clamp(12px, 4vw, 40px); border-radius: 20px;
    background: light-dark(#e9f7ee, #10251c); color: light-dark(#10251c, #e9f7ee);
    font: 17px / 1.45 system-ui, sans-serif;
  }
  .beat h2 { margin: 0; font-size: clamp(28px, 5vw, 44px); line-height: 1.1; }
  .beat p + button { min-height: 44px; padding: 0 18px; border: 0; border-radius: 12px; background: #146c43; color: #fff; font: inherit; }`;
