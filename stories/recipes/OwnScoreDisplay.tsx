import { starWar } from '@gamelets/core';
import { StarWar, useGame, useGameState, type StarWarProps } from '@gamelets/react';
import '@gamelets/react/styles.css';
import { useRef, type ReactElement } from 'react';

export function OwnScoreDisplay({ messages }: Pick<StarWarProps, 'messages'>): ReactElement {
  const cabinet = useRef<HTMLDivElement>(null);
  const controller = useGame(starWar, { mode: 'arcade' });
  // The game ticks 100 times a second; this renders only when one of the three changes.
  const { score, level, lives } = useGameState(controller, ({ summary }) => summary);

  // The game's own button would fill the screen with the game alone, and leave our display behind.
  async function toggleFullScreen(): Promise<void> {
    await (document.fullscreenElement
      ? document.exitFullscreen()
      : cabinet.current?.requestFullscreen());
    controller.focus();
  }

  return (
    <div className="cabinet" ref={cabinet}>
      <style>{STYLES}</style>
      <StarWar
        controller={controller}
        theme="dark"
        hideParts={['header']}
        focusScope={cabinet}
        messages={messages}
      />
      <div className="cabinet-panel">
        <dl>
          <div>
            <dt>Score</dt>
            <dd>{String(score).padStart(4, '0')}</dd>
          </div>
          <div>
            <dt>Wave</dt>
            <dd>{level}</dd>
          </div>
          <div>
            <dt>Ships</dt>
            <dd>
              <span role="img" aria-label={String(lives)}>
                {'▲'.repeat(lives) || '–'}
              </span>
            </dd>
          </div>
        </dl>
        <button type="button" onClick={() => controller.restart()}>
          New game
        </button>
        <button type="button" className="cabinet-full" onClick={toggleFullScreen}>
          Full screen
        </button>
      </div>
    </div>
  );
}

const STYLES = `
  .cabinet {
    display: flex; flex-wrap: wrap; gap: 28px; align-items: center;
    padding: clamp(12px, 4vw, 40px); border-radius: 20px; background: #0a0b1a; color: #a9afcb;
  }
  .cabinet .gamelets { flex: 3 1 400px; }
  .cabinet:fullscreen { --gamelets-max-height: calc(100vh - 80px); overflow: auto; border-radius: 0; }
  .cabinet-panel { flex: 1 1 160px; font-family: ui-monospace, monospace; }
  .cabinet-panel dl { display: flex; flex-wrap: wrap; gap: 0 32px; margin: 0; }
  .cabinet-panel dt { letter-spacing: 0.2em; text-transform: uppercase; }
  .cabinet-panel dd {
    margin: 0 0 16px; color: #5cf2c2; font-size: clamp(28px, 5vw, 48px); font-weight: 700; line-height: 1.1;
    text-shadow: 0 0 18px #5cf2c266;
  }
  .cabinet-panel button {
    margin: 0 8px 8px 0; padding: 12px 16px; border: 2px solid; border-radius: 10px; background: none; color: #ff7ac8;
    font: inherit; font-weight: 700; cursor: pointer;
  }
  /* An iPhone has no full screen for a page. */
  @supports not selector(:fullscreen) { .cabinet-full { display: none; } }`;
