// A host's own game: walk over a grid to the far corner.
import { useGameState } from '@gamelets/react';
import { defineGame, GameFrame } from '@gamelets/react/frame';
import { forwardRef } from 'react';

const SIZE = 5;
const STEPS = { left: [-1, 0], right: [1, 0], up: [0, -1], down: [0, 1] };
const clamp = (place) => Math.max(0, Math.min(SIZE - 1, place));

const rules = {
  id: 'walk',
  rulesVersion: 1,
  best: 'lowest',
  setup: () => ({}),
  init: () => ({ x: 2, y: 2, moves: 0 }),
  reduce(state, { direction }) {
    const [dx, dy] = STEPS[direction];
    const [x, y] = [clamp(state.x + dx), clamp(state.y + dy)];
    return x === state.x && y === state.y ? state : { x, y, moves: state.moves + 1 };
  },
  parseAction: ({ direction }) => ({ type: 'move', direction }),
  summary: ({ x, y, moves }) => ({ outcome: x + y === 0 ? 'won' : 'playing', score: moves }),
};

const step = (direction, key) => ({ keys: [key], press: { type: 'move', direction } });

const definition = defineGame({
  game: rules,
  messages: { title: 'Walk', help: 'Walk to the top left corner.' },
  controls: {
    left: step('left', 'ArrowLeft'),
    up: step('up', 'ArrowUp'),
    down: step('down', 'ArrowDown'),
    right: step('right', 'ArrowRight'),
  },
});

function Board({ controller }) {
  const { x, y } = useGameState(controller, ({ state }) => state);
  return (
    <svg viewBox={`0 0 ${SIZE} ${SIZE}`} width="100%" height="100%" aria-hidden>
      <rect width={1} height={1} fill="gold" />
      <circle cx={x + 0.5} cy={y + 0.5} r={0.4} fill="teal" />
    </svg>
  );
}

export const OwnGame = forwardRef(function OwnGame(props, ref) {
  return (
    <GameFrame definition={definition} {...props} ref={ref}>
      {(controller) => <Board controller={controller} />}
    </GameFrame>
  );
});
