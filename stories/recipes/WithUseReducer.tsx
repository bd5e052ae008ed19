import { sokoban, type Direction, type SokobanAction, type SokobanState } from '@gamelets/core';
import { useReducer, type KeyboardEvent, type ReactElement } from 'react';

const LEVEL = `
  #######
  #  .  #
  # $$  #
  #@  . #
  #######`;
const ARROWS: Record<Direction, string> = { left: '←', up: '↑', down: '↓', right: '→' };

const START = sokoban.init({ level: LEVEL });
// The rules have no words. Ours use the keys of the components', so that any translation fits.
const ENGLISH = {
  lang: 'en',
  'sokoban.help': 'Roll each stone into a ring.',
  solved: 'All is calm.',
  moves: 'Moves',
  restart: 'Again',
  left: 'Left',
  up: 'Up',
  down: 'Down',
  right: 'Right',
};

/** The rules, and one action of our own. */
function reduce(state: SokobanState, action: SokobanAction | { type: 'again' }): SokobanState {
  return action.type === 'again' ? START : sokoban.reduce(state, action);
}

export function WithUseReducer({ messages = ENGLISH }): ReactElement {
  const [state, dispatch] = useReducer(reduce, START);
  const { rows, columns, squares, boxes, player, moves, outcome } = state;
  const place = (cell: number): string =>
    `translate(${cell % columns} ${Math.floor(cell / columns)})`;

  function onKeyDown(event: KeyboardEvent): void {
    if (!event.key.startsWith('Arrow')) return;
    event.preventDefault();
    dispatch({ type: 'move', direction: event.key.slice(5).toLowerCase() as Direction });
  }

  return (
    <div
      className="garden"
      role="application"
      aria-label={messages['sokoban.help']}
      lang={messages.lang}
      tabIndex={0}
      onKeyDown={onKeyDown}
    >
      <style>{STYLES}</style>
      <svg viewBox={`-0.5 -0.5 ${columns} ${rows}`} aria-hidden>
        {squares.map((square, cell) => (
          <circle
            key={cell}
            className={square}
            transform={place(cell)}
            r={square === 'floor' ? 0.04 : 0.42}
          />
        ))}
        {boxes.map((cell, box) => (
          <circle key={box} className="stone" transform={place(cell)} r={0.33} />
        ))}
        <circle className="gardener" transform={place(player)} r={0.24} />
      </svg>
      <p role="status">
        {messages[outcome === 'won' ? 'solved' : 'sokoban.help']} {messages.moves}: {moves}
      </p>
      {(Object.keys(ARROWS) as Direction[]).map((direction) => (
        <button
          key={direction}
          aria-label={messages[direction]}
          onClick={() => dispatch({ type: 'move', direction })}
        >
          {ARROWS[direction]}
        </button>
      ))}
      <button onClick={() => dispatch({ type: 'again' })}>{messages.restart}</button>
    </div>
  );
}

const STYLES = `
  .garden {
    max-width: 460px; margin: auto; padding: clamp(12px, 4vw, 28px); border-radius: 20px;
    background: #f4ecd9; color: #33402c; text-align: center;
  }
  .garden .wall { fill: #7d9b6a; }
  .garden .floor { fill: #c9bb98; }
  .garden .goal { fill: none; stroke: #9c7b3c; stroke-width: 0.06; }
  .garden .stone { fill: #4b5058; transition: transform 0.12s; }
  .garden .gardener { fill: #d6452f; transition: transform 0.12s; }
  .garden button {
    min-width: 44px; height: 44px; margin: 2px; padding: 0 12px; border: 0; border-radius: 22px;
    background: #33402c; color: #fff; font: inherit; cursor: pointer;
  }`;
