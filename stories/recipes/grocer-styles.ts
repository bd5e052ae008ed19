export const STYLES = `
  .grocer, .grocer-receipt {
    --cream: #fbf3e4; --forest: #17382b; --tomato: #c23b1c; --mustard: #f5bd47; --serif: Georgia, serif;
    box-sizing: border-box; color: var(--forest); font: 16px / 1.4 system-ui, sans-serif; color-scheme: light;
  }
  .grocer {
    --gamelets-surface: #fffdf7; --gamelets-stage: #e6edcf; --gamelets-text: var(--forest);
    --gamelets-accent: var(--tomato); --gamelets-on-accent: #fff; --gamelets-border: #d9cdb2; --gamelets-radius: 18px;
    --gamelets-snake-board: #e6edcf; --gamelets-snake-checker: #dbe5bd; --gamelets-snake-wall: #2f6b45;
    --gamelets-snake-body: #2f6b45; --gamelets-snake-food-red: var(--tomato);
    --gamelets-sokoban-wall: #2f6b45; --gamelets-sokoban-floor: var(--cream); --gamelets-sokoban-goal: var(--tomato);
    --gamelets-sokoban-box: #dd9a4a; --gamelets-sokoban-box-on-goal: #8fb848; --gamelets-sokoban-player: var(--tomato);
    position: relative; max-width: 980px; margin: auto; padding: 44px clamp(12px, 4vw, 44px) clamp(16px, 4vw, 44px);
    overflow: hidden; border-radius: 24px; background: var(--cream); container-type: inline-size;
  }
  /* The awning. */
  .grocer::before {
    content: ''; position: absolute; inset: 0 0 auto; height: 32px;
    background: repeating-linear-gradient(90deg, var(--tomato) 0 40px, var(--mustard) 0 80px);
    mask: radial-gradient(20px at 50% 12px, #000 96%, #0000) 0 0 / 40px 100%, linear-gradient(#000 12px, #0000 0);
  }
  .grocer-top { display: flex; flex-wrap: wrap; gap: 8px; align-items: center; justify-content: space-between; margin-bottom: clamp(12px, 3cqw, 28px); }
  .grocer-logo { font: 700 clamp(18px, 3vw, 26px) var(--serif); }
  .grocer-logo i { color: var(--tomato); }
  .grocer-games { display: flex; padding: 3px; border-radius: 99px; background: #efe2c6; }
  .grocer-games button {
    min-height: 38px; padding: 0 clamp(8px, 2cqw, 18px); border: 0; border-radius: inherit; background: none;
    color: inherit; font: 600 clamp(13px, 2cqw, 15px) system-ui, sans-serif; cursor: pointer;
  }
  .grocer-games [aria-pressed='true'] { background: var(--forest); color: var(--cream); }

  .grocer-game { display: grid; grid-template: 'words score' 'board board' 'tools tools' 'pad pad' / minmax(0, 1fr) auto; gap: 14px 12px; }
  .grocer-words { grid-area: words; }
  .grocer-words h2 { margin: 0; font: 700 clamp(24px, 6cqw, 56px) / 1.05 var(--serif); letter-spacing: -0.02em; }
  .grocer-words p { margin: 0.4em 0 0; font-size: clamp(13px, 2.2cqw, 19px); }
  .grocer-score { grid-area: score; display: grid; grid-template-columns: 1fr 1fr; gap: clamp(6px, 1.4cqw, 12px); align-self: center; margin: 0; text-align: center; }
  .grocer-score div { padding: clamp(6px, 1.8cqw, 16px) 8px; border-radius: 14px; background: var(--forest); color: var(--cream); rotate: -2deg; }
  .grocer-score div + div { background: var(--mustard); color: var(--forest); rotate: 2deg; }
  .grocer-score dt { font-size: clamp(11px, 1.5cqw, 13px); font-weight: 700; letter-spacing: 0.08em; text-transform: uppercase; }
  .grocer-score dd { margin: 0; font: 800 clamp(24px, 6cqw, 56px) / 1.1 system-ui, sans-serif; font-variant-numeric: tabular-nums; }
  .grocer-board { grid-area: board; box-shadow: 0 0 0 3px var(--forest), 0 8px 0 2px var(--forest); margin: 3px 3px 10px; }
  .grocer-curtain { grid-area: board; position: relative; display: grid; gap: 12px; align-content: end; justify-content: center; padding-bottom: 16%; pointer-events: none; }
  .grocer-curtain button { pointer-events: auto; }
  .grocer-board:has([data-part='panel']) + .grocer-curtain { display: none; }
  .grocer-tools { grid-area: tools; display: grid; grid-template-columns: 1fr 1fr; gap: 10px; align-content: start; }
  .grocer-pad { grid-area: pad; }
  @container (min-width: 640px) {
    .grocer-game { grid-template: 'words board' auto 'score board' auto 'tools board' auto 'pad board' 1fr / minmax(0, 2fr) minmax(0, 3fr); gap: 28px 40px; }
  }

  .grocer-button {
    display: flex; gap: 8px; align-items: center; justify-content: center; min-height: 46px; padding: 0 16px;
    border: 2px solid var(--forest); border-radius: 99px; background: #fffdf7; box-shadow: 0 3px var(--forest);
    color: var(--forest); font: 700 16px system-ui, sans-serif; cursor: pointer;
  }
  .grocer-button svg { flex: none; width: 20px; fill: none; stroke: currentColor; stroke-width: 2.2; stroke-linecap: round; stroke-linejoin: round; }
  .grocer-button:enabled:active { translate: 0 3px; box-shadow: none; }
  .grocer-button:disabled { opacity: 0.4; box-shadow: none; cursor: default; }
  .grocer-button[aria-pressed='true'] { background: var(--mustard); }
  .grocer-button:focus-visible, .grocer-games button:focus-visible { outline: 3px solid var(--forest); outline-offset: 3px; }
  .grocer-main { min-height: 54px; padding: 0 36px; background: var(--tomato); color: #fff; font-size: 19px; }

  .grocer-shade { position: fixed; inset: 0; background: #17382bb3; }
  .grocer-receipt {
    position: fixed; top: 50%; left: 50%; translate: -50% -50%; display: grid; gap: 12px; width: min(340px, 100vw - 32px);
    max-height: 100svh; overflow: auto; padding: 28px 28px 44px; background: #fffdf7; text-align: center;
    mask: conic-gradient(from -45deg at bottom, #000 90deg, #0000 0) 50% / 20px 100%;
  }
  .grocer-receipt h2 { margin: 8px 0 0; font: 700 32px / 1.1 var(--serif); }
  .grocer-receipt p { margin: 0; }
  .grocer-receipt dl {
    display: grid; grid-template-columns: 1fr auto; gap: 6px; margin: 8px 0; padding: 14px 0;
    border-block: 2px dashed #d9cdb2; font: 18px ui-monospace, monospace; text-align: start;
  }
  .grocer-receipt dd { margin: 0; font-weight: 700; text-align: end; }
  .grocer-close { position: absolute; top: 6px; right: 6px; border: 0; box-shadow: none; font-size: 24px; font-weight: 400; }`;
