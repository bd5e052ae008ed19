import { defineGame, GameCanvas, GameFrame } from '@gamelets/react/frame';
import '@gamelets/react/styles.css';
import type { ReactElement } from 'react';
import { draw } from './breakout-drawing';
import { FIELD, holding, pointerMoves, rules } from './breakout-rules';

const definition = defineGame({
  game: rules,
  messages: { title: 'Breakout', help: 'Clear the wall. Space or a tap serves.' },
  controls: {
    left: { keys: ['ArrowLeft', 'KeyA'], ...holding('left') },
    right: { keys: ['ArrowRight', 'KeyD'], ...holding('right') },
    serve: { keys: ['Space'], label: 'Serve', press: { type: 'serve' } },
  },
  pointer: pointerMoves,
  aspectRatio: () => FIELD.width / FIELD.height,
  stats: ({ score, lives }) => [
    { label: 'Score', value: score },
    { label: 'Balls', value: lives },
  ],
  announce: ({ type }, { lives }) => (type === 'miss' ? `Balls left: ${lives}` : undefined),
  cues: { bounce: 'step', break: 'score', miss: 'hurt' },
});

export function Breakout({ messages }: { messages?: Record<string, string> }): ReactElement {
  return (
    <GameFrame
      definition={definition}
      storageKey="my-games"
      messages={messages}
      style={{ maxWidth: 480, marginInline: 'auto' }}
    >
      {(controller) => <GameCanvas controller={controller} {...FIELD} draw={draw} />}
    </GameFrame>
  );
}
