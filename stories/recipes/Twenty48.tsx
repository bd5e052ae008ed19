import { verifyReplay, type Replay } from '@gamelets/core';
import { defineGame, GameFrame } from '@gamelets/react/frame';
import '@gamelets/react/styles.css';
import type { ReactElement } from 'react';
import { rules } from './twenty48-rules';
import { describeRows, Twenty48Board } from './Twenty48Board';

const definition = defineGame({
  game: rules,
  messages: { title: '2048', help: 'Slide the tiles. Two alike add up.' },
  controls: {
    left: { keys: ['ArrowLeft', 'KeyA'], press: { type: 'slide', direction: 'left' } },
    up: { keys: ['ArrowUp', 'KeyW'], press: { type: 'slide', direction: 'up' } },
    down: { keys: ['ArrowDown', 'KeyS'], press: { type: 'slide', direction: 'down' } },
    right: { keys: ['ArrowRight', 'KeyD'], press: { type: 'slide', direction: 'right' } },
  },
  Board: Twenty48Board,
  solver: async () => (await import('./twenty48-solver')).solver,
  describe: describeRows,
  announce: (event) => (event.type === 'merge' ? `Made ${event.value}.` : undefined),
  cues: { slide: 'step', merge: 'score' },
});

/** Move this to your server, with the rules: it takes the score from the moves alone. */
function judge(replay: Replay<{ seed?: string | number }>): string {
  // Any seed will do here. In a contest, expect the one that you handed out.
  const verdict = verifyReplay(rules, replay, { expect: { seed: replay.setup.seed } });
  return verdict.ok ? `Verified score: ${verdict.summary.score}` : verdict.error.message;
}

export function Twenty48({ messages }: { messages?: Record<string, string> }): ReactElement {
  return (
    <GameFrame
      definition={definition}
      storageKey="my-games"
      messages={messages}
      endScreen={({ outcome, replay }) => (
        <>
          <h2 style={{ margin: '0 0 4px' }}>
            {outcome === 'won' ? 'You made 2048!' : 'No moves left'}
          </h2>
          <span>{judge(replay)}</span>
        </>
      )}
      style={{ maxWidth: 440, marginInline: 'auto' }}
    />
  );
}
