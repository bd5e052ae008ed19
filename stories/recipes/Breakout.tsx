import type { Replay } from '@gamelets/core';
import { defineGame, GameFrame } from '@gamelets/react/frame';
import '@gamelets/react/styles.css';
import { useState, type ReactElement } from 'react';
import { draw } from './breakout-drawing';
import { pilot } from './breakout-pilot';
import { aimAt, FIELD, holding, MODES, rules } from './breakout-rules';

const definition = defineGame({
  game: rules,
  messages: {
    title: 'Breakout',
    help: 'Clear the wall. Space or a tap serves.',
    classic: 'Classic',
    fireball: 'Fireball',
    fireballHelp: 'The ball burns straight through the wall.',
    invader: 'Invader',
    invaderHelp: 'Fewer bricks, and a faster ball.',
    quit: 'Modes',
  },
  canvas: { ...FIELD, draw },
  controls: {
    left: { keys: ['ArrowLeft', 'KeyA'], ...holding('left') },
    right: { keys: ['ArrowRight', 'KeyD'], ...holding('right') },
    serve: { keys: ['Space'], label: 'Serve', press: { type: 'serve' }, tap: true },
  },
  pointer: ({ x }) => [aimAt(x)],
  modes: MODES,
  choices: () => [
    {
      option: 'timeLimitMs',
      label: 'Time limit',
      values: [
        [undefined, 'None'],
        [30_000, '30 seconds'],
        [60_000, '1 minute'],
      ],
    },
  ],
  autopilot: () => pilot,
  autoPlayOptions: (round) => ({ mode: MODES[round % MODES.length], timeLimitMs: 20_000 }),
  // A ghost brings its own mode and time limit.
  takesAnyChallenge: true,
  stats: ({ score, lives }) => [
    { label: 'Score', value: score },
    { label: 'Balls', value: lives },
  ],
  announce: ({ type }, { lives }) => (type === 'miss' ? `Balls left: ${lives}` : undefined),
  cues: { bounce: 'step', break: 'score', miss: 'hurt' },
});

interface BreakoutProps {
  autoPlay?: boolean;
  messages?: Record<string, string>;
}

export function Breakout({ autoPlay, messages }: BreakoutProps): ReactElement {
  const [lastGame, setLastGame] = useState<Replay>();
  // Any replay can be the rival: a friend's from a link, or the day's best from your server.
  const [rival, setRival] = useState<Replay>();
  return (
    <div className="breakout">
      <style>{STYLES}</style>
      <GameFrame
        definition={definition}
        storageKey="my-games"
        autoPlay={autoPlay}
        challenge={rival}
        onEnd={({ replay }) => setLastGame(replay)}
        messages={messages}
      />
      {lastGame && (
        <button onClick={() => setRival(rival ? undefined : lastGame)}>
          {rival ? 'Play alone' : 'Race the ghost of your last game'}
        </button>
      )}
    </div>
  );
}

const STYLES = `
  .breakout { display: grid; grid-template-columns: minmax(0, 480px); gap: 12px; justify-content: center; }
  .breakout > button {
    min-height: 44px; border: 0; border-radius: 12px; background: #4a43dc; color: #fff;
    font: 600 15px system-ui, sans-serif; cursor: pointer;
  }`;
