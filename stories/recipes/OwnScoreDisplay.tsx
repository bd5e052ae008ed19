import { starWar } from '@gamelets/core';
import { StarWar, useGame, useGameState } from '@gamelets/react';
import '@gamelets/react/styles.css';
import type { ReactElement } from 'react';

export function OwnScoreDisplay(): ReactElement {
  const controller = useGame(starWar, { mode: 'arcade' });
  // The game ticks 100 times a second; this renders only when one of the three changes.
  const { score, level, lives } = useGameState(controller, ({ summary }) => summary);
  return (
    <div className="cabinet">
      <style>{STYLES}</style>
      <StarWar controller={controller} theme="dark" />
      <div className="cabinet-panel">
        <dl>
          <dt>Score</dt>
          <dd>{String(score).padStart(4, '0')}</dd>
          <dt>Wave</dt>
          <dd>{level}</dd>
          <dt>Ships</dt>
          <dd>
            <span role="img" aria-label={String(lives)}>
              {'▲'.repeat(lives) || '–'}
            </span>
          </dd>
        </dl>
        <button type="button" onClick={() => controller.restart()}>
          New game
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
  .cabinet [data-part='display'] { visibility: hidden; }
  .cabinet-panel { flex: 1 1 160px; font-family: ui-monospace, monospace; }
  .cabinet-panel dt { letter-spacing: 0.2em; text-transform: uppercase; }
  .cabinet-panel dd {
    margin: 0 0 16px; color: #5cf2c2; font-size: 48px; font-weight: 700; line-height: 1.1;
    text-shadow: 0 0 18px #5cf2c266;
  }
  .cabinet-panel button {
    padding: 12px 20px; border: 2px solid; border-radius: 10px; background: none; color: #ff7ac8;
    font: inherit; font-weight: 700; cursor: pointer;
  }`;
