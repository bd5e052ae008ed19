import {
  snake,
  startRun,
  toReplay,
  type SnakeAction,
  type SnakeOptions,
  type SnakeState,
  type SnakeSummary,
  type Summary,
  type Tick,
} from '@gamelets/core';
import {
  Snake,
  useGame,
  useGameState,
  type GameController,
  type GameHandle,
  type GameResult,
  type GameSettings,
  type GameSnapshot,
  type PuzzleHandle,
} from '@gamelets/react';
import { counter, type Count, type Goal } from './counter';
import { find, same, show, until, untilStatus, untilText } from './page';
import { labelOf } from './switches';

type SnakeController = GameController<SnakeOptions, SnakeState, SnakeAction, SnakeSummary>;

function Buttons({ controller }: { controller: SnakeController }) {
  return (
    <>
      <button id="start" onClick={controller.start} />
      <button id="quit" onClick={() => controller.quit()} />
    </>
  );
}

function Arcade() {
  const controller: SnakeController = useGame(snake, { tickMs: 2000 });
  const status = useGameState(controller, (snapshot) => snapshot.status);
  return (
    <>
      <h1>Status: {labelOf(status)}</h1>
      <Buttons controller={controller} />
      <Snake controller={controller} />
    </>
  );
}

export async function aControllerDrivesAComponent() {
  show(<Arcade />);
  await untilText('Status: Go');
  (await find('#start')).click();
  await untilText('Status: On');
  (await find('#quit')).click();
  await untilStatus('ready');
}

function Counter({ settings }: { settings: GameSettings<Goal, Tick, Summary> }) {
  const controller = useGame<Goal, Count, Tick, Summary>(counter, { goal: 4 }, settings);
  const { state, status }: GameSnapshot<Count> = useGameState(controller);
  const count = useGameState<Goal, Count, Tick, Summary, number>(
    controller,
    ({ summary }) => summary.score,
  );
  return (
    <div ref={controller.attach} tabIndex={0} id={status} onClick={controller.start}>
      {count} of {state.goal}
    </div>
  );
}

export async function aHostsOwnGameRuns() {
  const results: GameResult<Goal, Tick, Summary>[] = [];
  show(<Counter settings={{ onEnd: (result) => results.push(result) }} />);
  (await find('#ready')).click();
  await untilText('4 of 4');
  const { outcome, score, assisted, replay } = await until(() => results[0]);
  const byHand: GameResult<Goal, Tick> = { outcome: 'won', score: 4, assisted: false, replay };
  same<GameResult<Goal, Tick>>({ outcome, score, assisted, replay }, byHand);
}

/** A host's own tests stand such an object in for the real one. */
export async function aControllerIsWrittenByHand() {
  const calls: string[] = [];
  const note = (name: string) => () => void calls.push(name);
  const run = startRun(snake);
  const snapshot: GameSnapshot<SnakeState, SnakeSummary> = {
    status: 'ready',
    state: run.state,
    summary: { outcome: 'playing', score: 0, length: 3 },
    canUndo: false,
    canRedo: false,
  };
  const handle: GameHandle<SnakeOptions, SnakeState, SnakeAction, SnakeSummary> = {
    element: null,
    focus: note('focus'),
    start: note('start'),
    pause: note('pause'),
    resume: note('resume'),
    restart: note('restart'),
    dispatch: note('dispatch'),
    getState: () => snapshot,
    getReplay: () => toReplay(run),
  };
  const puzzleHandle: PuzzleHandle<SnakeOptions, SnakeState, SnakeAction, SnakeSummary> = {
    ...handle,
    undo: note('undo'),
    redo: note('redo'),
    hint: note('hint'),
  };
  const controller: SnakeController = {
    ...puzzleHandle,
    attach: note('attach'),
    quit: note('quit'),
    internal: null,
  };
  show(<Buttons controller={controller} />);
  (await find('#quit')).click();
  same(calls, ['quit']);
}
