import {
  play,
  slidingPuzzle,
  startRun,
  undo,
  type Direction,
  type SlidingPuzzleOptions,
} from '@gamelets/core';

const SIDE = 3;
/** The way that a tile slides, by its cell's distance from the gap's. */
const SLIDES: Record<number, Direction> = {
  1: 'left',
  [-1]: 'right',
  [SIDE]: 'up',
  [-SIDE]: 'down',
};

// The rules have no words. Ours use the keys of the components', so that any translation fits.
const ENGLISH = {
  lang: 'en',
  solved: 'Solved!',
  moves: 'Moves',
  undo: 'Undo',
  playAgain: 'New game',
};

function element(tag: string, properties: object = {}): HTMLElement {
  return Object.assign(document.createElement(tag), properties);
}

/** The rules hold no chance of their own: each shuffle comes from a seed. */
function newOptions(): SlidingPuzzleOptions {
  return { size: SIDE, seed: String(Math.random()) };
}

export function mountPuzzle(parent: HTMLElement, messages = ENGLISH): void {
  let run = startRun(slidingPuzzle, newOptions());

  function slide(cell: number): void {
    const direction = SLIDES[cell - run.state.tiles.indexOf(0)];
    // The rules drop a move that is illegal, such as one across the end of a row.
    if (direction) show(play(run, { type: 'move', direction }));
  }

  function show(next: typeof run): void {
    run = next;
    const { tiles, moves, outcome } = run.state;
    tiles.forEach((tile, cell) => {
      cells[cell].textContent = tile ? String(tile) : '';
      cells[cell].ariaLabel = tile ? null : '–';
    });
    status.textContent = `${outcome === 'won' ? messages.solved : ''} ${messages.moves}: ${moves}`;
  }

  const cells = run.state.tiles.map((_, cell) => element('button', { onclick: () => slide(cell) }));
  const status = element('output');
  const board = element('div', { className: 'wooden', lang: messages.lang });
  const footer = element('footer');
  footer.append(
    status,
    element('button', { textContent: messages.undo, onclick: () => show(undo(run)) }),
    element('button', {
      textContent: messages.playAgain,
      onclick: () => show(startRun(slidingPuzzle, newOptions())),
    }),
  );
  board.append(...cells, footer);
  parent.replaceChildren(element('style', { textContent: STYLES }), board);
  show(run);
}

const STYLES = `
  .wooden {
    display: grid; grid-template-columns: repeat(${SIDE}, 1fr); gap: 8px; align-items: center;
    max-width: 340px; margin: auto; padding: 16px; border-radius: 20px;
    background: #4a2c17; color: #fbe9cc;
  }
  .wooden button {
    aspect-ratio: 1; border: 0; border-radius: 12px; box-shadow: inset 0 -5px #c99a58;
    background: #f0cf9a; color: #4a2c17; font: 700 40px Georgia, serif; cursor: pointer;
  }
  .wooden button:empty { background: #351e0e; box-shadow: none; cursor: default; }
  .wooden footer { grid-column: 1 / -1; display: grid; grid-template-columns: 1fr 1fr; gap: 8px; }
  .wooden output { grid-column: 1 / -1; font: 18px/2 Georgia, serif; text-align: center; }
  .wooden footer button { aspect-ratio: auto; height: 44px; font-size: 16px; }`;
