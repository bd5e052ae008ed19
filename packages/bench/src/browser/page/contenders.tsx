import type { StarWarState } from '@gamelets/core/star-war';
import { createAutopilot } from '@gamelets/core/star-war/autopilot';
import { SlidingPuzzle, Snake, StarWar, type GameHandle } from '@gamelets/react';
// The editor loads it on demand, and esbuild then fails to start it through the source's `export *`.
import { Sokoban } from '@gamelets/react/sokoban';
import { SokobanEditor } from '@gamelets/react/sokoban-editor';
import type { ReactElement } from 'react';
import dino from 'react-chrome-dino';
import { SnakeGame } from 'react-game-snake';
import { Snake as LibSnake } from 'react-snake-lib';
import { crowdedBoard } from './crowded-board';

/** A game as the benchmark mounts it. */
export interface Contender {
  /** Of its container, in CSS pixels. */
  readonly width: number;
  readonly element: ReactElement;
  start(): void;
  /** Changes for as long as the game is being played. */
  position(): unknown;
}

interface DinoRunner {
  readonly config: { CLEAR_TIME: number };
  readonly distanceRan: number;
  gameOver(): void;
}

// The snakes share Gamelets' default speed and board, at 20 px a cell.
const STEP_MS = 125;
const COLUMNS = 22;
const ROWS = 30;
const CELL_PX = 20;
/** react-snake-lib's board is square: 676 cells, the nearest to 660. */
const SQUARE_SIDE = 26;
/** react-chrome-dino's, which is fixed. */
const FIELD_PX = 600;
/** The frame's border and inset, both sides together. */
const FRAME_PX = 28;

export const mounted: { handle?: GameHandle<unknown, unknown, unknown> | null } = {};
const ref = (handle: typeof mounted.handle): void => void (mounted.handle = handle);

function ours(width: number, element: ReactElement): Contender {
  return {
    width,
    element,
    start() {
      mounted.handle?.start();
      mounted.handle?.focus();
    },
    position: () => mounted.handle?.getState().state,
  };
}

function dinoRunner(): DinoRunner {
  return (window as unknown as { Runner: { instance_: DinoRunner } }).Runner.instance_;
}

let gameSnakeSteps = 0;
let bareFrames = 0;

/** The least that any game on canvas does: one small rectangle at each frame. */
function runBareLoop(): void {
  const context = document
    .querySelector('canvas')
    ?.getContext('2d', { alpha: false, desynchronized: true });
  function frame(): void {
    context?.fillRect(bareFrames++ % (COLUMNS * CELL_PX), 0, CELL_PX, CELL_PX);
    requestAnimationFrame(frame);
  }
  frame();
}

/** A full formation, with bombs at their fastest. Few players get this far. */
const BUSIEST_WAVE = 19;

function startAtBusiestWave(): void {
  const pilot = createAutopilot();
  mounted.handle?.start();
  mounted.handle?.focus();
  const stateNow = (): StarWarState => mounted.handle?.getState().state as StarWarState;
  while (stateNow().level < BUSIEST_WAVE && stateNow().outcome === 'playing') {
    mounted.handle?.dispatch(...pilot(stateNow()), { type: 'tick' });
  }
}

export const CONTENDERS = {
  Snake: ours(COLUMNS * CELL_PX + FRAME_PX, <Snake ref={ref} seed={1} />),
  StarWar: ours(FIELD_PX + FRAME_PX, <StarWar ref={ref} seed={1} />),
  'StarWar arcade': ours(
    FIELD_PX + FRAME_PX,
    <StarWar ref={ref} seed={1} mode="arcade" lives={99} />,
  ),
  'StarWar assault': {
    ...ours(FIELD_PX + FRAME_PX, <StarWar ref={ref} seed={1} mode="assault" lives={99} />),
    start: startAtBusiestWave,
  },
  SlidingPuzzle: ours(FIELD_PX, <SlidingPuzzle ref={ref} seed={1} />),
  Sokoban: ours(FIELD_PX, <Sokoban ref={ref} />),
  SokobanEditor: ours(760, <SokobanEditor defaultValue={crowdedBoard()} />),
  'react-snake-lib': {
    width: SQUARE_SIDE * CELL_PX,
    element: (
      <LibSnake
        size={SQUARE_SIDE}
        width={`${SQUARE_SIDE * CELL_PX}px`}
        height={`${SQUARE_SIDE * CELL_PX}px`}
        snakeSpeed={STEP_MS}
        noWall
      />
    ),
    start: () => document.querySelector<HTMLElement>('.snakeBoard > div')?.click(),
    position: () => document.querySelector('.snakeBoard')?.innerHTML,
  },
  // It starts by itself, and again whenever it hits a wall.
  'react-game-snake': {
    width: COLUMNS * CELL_PX,
    element: (
      <SnakeGame
        colors={{ field: '#bdc3c7', food: '#9b59b6', snake: '#3498db' }}
        countOfHorizontalFields={COLUMNS}
        countOfVerticalFields={ROWS}
        fieldSize={CELL_PX}
        loopTime={STEP_MS}
        pauseAllowed
        restartAllowed
        onLoopFinish={() => gameSnakeSteps++}
      />
    ),
    start() {},
    position: () => gameSnakeSteps,
  },
  'react-chrome-dino': {
    width: FIELD_PX,
    element: <dino.default />,
    // Its first jump starts it. Cacti come at once, and it runs through those that it hits.
    start() {
      dinoRunner().config.CLEAR_TIME = 0;
      dinoRunner().gameOver = () => {};
    },
    position: () => dinoRunner().distanceRan,
  },
  'bare canvas': {
    width: COLUMNS * CELL_PX,
    element: <canvas width={COLUMNS * CELL_PX} height={ROWS * CELL_PX} />,
    start: runBareLoop,
    position: () => bareFrames,
  },
} satisfies Record<string, Contender>;

export type ContenderName = keyof typeof CONTENDERS;
