import { GameError, verifyReplay, type Game, type Summary } from '@gamelets/core';
import type { PuzzleHandle } from '@gamelets/react';
import {
  defineGame,
  GameCanvas,
  GameFrame,
  type GameCanvasProps,
  type GameDefinition,
  type GameFrameProps,
} from '@gamelets/react/frame';
import { createRef } from 'react';
import { find, press, same, show, until, untilStatus, untilText } from './page';

type Options = { goal?: number };
type State = { height: number; goal: number };
type Action = { type: 'climb' | 'rest' };
type Climbed = { type: 'climbed' };

const ladder: Game<Options, State, Action, Summary, Climbed> = {
  id: 'ladder',
  rulesVersion: 1,
  best: 'highest',
  setup: ({ goal = 9 } = {}) => ({ goal }),
  init: ({ goal = 9 } = {}) => ({ height: 0, goal }),
  reduce: (state, { type }) =>
    type === 'climb' && state.height < state.goal ? { ...state, height: state.height + 1 } : state,
  parseAction(input) {
    const { type } = input as Action;
    if (type === 'climb' || type === 'rest') return { type };
    throw new GameError('invalid-action', 'Climb or rest');
  },
  summary: ({ height, goal }) => ({ outcome: height < goal ? 'playing' : 'won', score: height }),
  events: (before, _action, after) => (after === before ? [] : [{ type: 'climbed' }]),
};

const definition: GameDefinition<Options, State, Action, Summary, Climbed, 'up' | 'leap'> =
  defineGame({
    game: ladder,
    messages: { title: 'Ladder', help: 'Climb it.', verdict: 'Up {score} rungs' },
    controls: {
      up: { keys: ['ArrowUp'], press: { type: 'climb' }, repeat: true },
      leap: { keys: ['Space'], label: 'Leap', press: { type: 'climb' }, release: { type: 'rest' } },
    },
    aspectRatio: ({ goal }) => 6 / goal,
    stats: ({ score }) => [{ label: 'Rungs', value: score }],
    announce: (_event, { height }) => `Rung ${height}`,
    cues: { climbed: 'step' },
    pointer: ({ x, y, isDown }) => (isDown && x >= 0 && y < 0.5 ? [{ type: 'climb' }] : []),
    hasStartScreen: true,
    canUndo: true,
  });

export async function aHostsGameStandsInTheFrame() {
  const ref = createRef<PuzzleHandle<Options, State, Action>>();
  const heard: string[] = [];
  let drawn = -1;
  const draw: GameCanvasProps<Options, State, Action>['draw'] = (
    context,
    state,
    previous,
    progress,
  ) => {
    context.fillRect(0, 0, 1, previous.height + (state.height - previous.height) * progress);
    drawn = state.height;
  };
  const props: GameFrameProps<Options, State, Action, Summary, Climbed, 'up' | 'leap'> = {
    definition,
    options: { goal: 2 },
    keys: { leap: ['KeyK'] },
    onEvent: ({ type }) => heard.push(type),
    children: (controller) => (
      <GameCanvas controller={controller} width={6} height={2} draw={draw} />
    ),
  };
  show(<GameFrame {...props} ref={ref} />);
  await untilText('Climb it.');
  await find('[data-game="ladder"][data-status="ready"]');
  ref.current!.start();
  await untilStatus('playing');
  press('k');
  await untilText('Rung 1');
  await until(() => drawn === 1);
  ref.current!.undo();
  press('k');
  press('k');
  await untilText('Up 2 rungs');
  const replay = ref.current!.getReplay();
same([heard.length, verifyReplay(ladder, replay, { expect: { goal: 2 } }).ok], [3, true]);
}

export function aBadDefinitionIsRefused() {
  let code: unknown;
  try {
    defineGame({ ...definition, messages: { title: 5 as never } });
  } catch (error) {
    code = error instanceof GameError && error.code;
  }
  same(code, 'invalid-option');
}
