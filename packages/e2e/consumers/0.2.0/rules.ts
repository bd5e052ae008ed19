import * as core from '@gamelets/core';
import {
  encodeReplay,
  GameError,
  loadRun,
  play,
  redo,
  restart,
  startRun,
  toReplay,
  undo,
  verifyReplay,
  type GameErrorCode,
  type Replay,
  type Run,
  type Size,
  type VerifyOptions,
} from '@gamelets/core';
import {
  slidingPuzzle,
  type SlidingPuzzleAction,
  type SlidingPuzzleOptions,
  type SlidingPuzzleState,
  type SlidingPuzzleSummary,
} from '@gamelets/core/sliding-puzzle';
import {
  solve as solvePuzzle,
  type SolveOptions as PuzzleSolveOptions,
  type SolveResult,
} from '@gamelets/core/sliding-puzzle/solver';
import {
  snake,
  type SnakeAction,
  type SnakeOptions,
  type SnakeState,
  type SnakeSummary,
} from '@gamelets/core/snake';
import { createAutopilot as createSnakePilot } from '@gamelets/core/snake/autopilot';
import {
  parseCollection,
  parseLurd,
  sokoban,
  type SokobanAction,
  type SokobanCollection,
  type SokobanCollectionLevel,
  type SokobanCollectionProblem,
  type SokobanLevel,
  type SokobanOptions,
  type SokobanState,
  type SokobanSummary,
} from '@gamelets/core/sokoban';
import {
  generateLevel,
  type GeneratedLevel,
  type GenerateOptions,
} from '@gamelets/core/sokoban/generator';
import { solve as solveSokoban, type SolveOptions } from '@gamelets/core/sokoban/solver';
import {
  starWar,
  type StarWarAction,
  type StarWarOptions,
  type StarWarPoint,
  type StarWarState,
  type StarWarSummary,
} from '@gamelets/core/star-war';
import { createAutopilot as createShipPilot } from '@gamelets/core/star-war/autopilot';
import { counter } from './counter';
import { same } from './page';
import {
  borderOf,
  describe,
  faceOf,
  fruitOf,
  movesOf,
  rankOf,
  rulingOf,
  starsOf,
  symbolOf,
} from './switches';

const TICK = { type: 'tick' } as const;

export function theRootHasEachGame() {
  same(
    [
      core.sokoban === sokoban,
      core.slidingPuzzle === slidingPuzzle,
      core.starWar === starWar,
      core.snake === snake,
    ],
    [true, true, true, true],
  );
}

export function sokobanRuns() {
  const level: SokobanLevel = [
    [1, 1, 1, 1, 1, 1],
    [1, 4, 0, 2, 3, 1],
    [1, 1, 1, 1, 1, 1],
  ];
  const fresh: Run<SokobanOptions, SokobanState, SokobanAction, SokobanSummary> = startRun<
    SokobanOptions,
    SokobanState,
    SokobanAction,
    SokobanSummary
  >(sokoban, { level });
  const walked = play(fresh, ...parseLurd('r'));
  same([walked.canUndo, undo(walked).canRedo, redo(undo(walked)).state.moves], [true, true, 1]);
  same([restart(walked).state.moves, walked.game.id, walked.ticks], [0, 'sokoban', 0]);

  const limits: SolveOptions = { timeLimitMs: 20_000, memoryLimitMb: 64 };
  const { state } = play(walked, ...movesOf(solveSokoban(walked.state, limits)));
  const { squares, boxes, player, facing, pushes, outcome } = state;
  same(
    [symbolOf(squares[boxes[0]]), player, facing, pushes, faceOf(outcome)],
    ['.', 9, 'right', 1, ':)'],
  );
  same<SokobanSummary>(sokoban.summary(state), { outcome: 'won', score: 2, moves: 2, pushes: 1 });
}

export function levelsAreReadAndMade() {
  const wish: GenerateOptions = { seed: 'daily', difficulty: 'easy' };
  const { board, solution }: GeneratedLevel = generateLevel(wish);
  same(play(startRun(sokoban, { level: board }), ...parseLurd(solution)).state.outcome, 'won');
  same(starsOf(wish.difficulty!), '*');

  const collection: SokobanCollection = parseCollection(
    'Title: Two\nAuthor: A host\n\n#####\n#@$.#\n#####\nTitle: Short\n\n######\n#@$$.#\n######\nTitle: Wrong',
  );
  const { title, solutions }: SokobanCollectionLevel = collection.levels[0];
  const { line, message }: SokobanCollectionProblem = collection.problems[0];
  same([collection.title, collection.author, title, solutions], ['Two', 'A host', 'Short', []]);
  same([line > 0, message.length > 0], [true, true]);
}

export function thePuzzleIsSolved() {
  const size: Size = { rows: 2, columns: 3 };
  const options: SlidingPuzzleOptions = { size, seed: 1 };
  const start: SlidingPuzzleState = slidingPuzzle.init(options);
  const limits: PuzzleSolveOptions = { timeLimitMs: 20_000 };
  const result: SolveResult<SlidingPuzzleAction> = solvePuzzle(start, limits);
  const end = movesOf(result).reduce(slidingPuzzle.reduce, start);
  const summary: SlidingPuzzleSummary = slidingPuzzle.summary(end);
  same([end.tiles, summary.moves], [[1, 2, 3, 4, 5, 0], movesOf(result).length]);
}

export function theSnakeEats() {
  const options: SnakeOptions = { size: 9, seed: 1, tickMs: 50, edges: 'walls', food: 'plain' };
  const pilot: (state: SnakeState) => SnakeAction[] = createSnakePilot();
  let state = snake.init(options);
  while (state.score < 2) state = [...pilot(state), TICK].reduce(snake.reduce, state);
  const summary: SnakeSummary = { outcome: 'playing', score: 2, length: 5 };
  same(snake.summary(state), summary);
  same(
    [state.body.includes(state.food!.cell), state.isBlue, snake.tickMs?.(state)],
    [false, false, 50],
  );
  same([fruitOf(state.food!.kind), borderOf(state)], ['apple', 'solid']);
}

export function theShipFires() {
  const options: StarWarOptions = { seed: 1, mode: 'arcade', lives: 2 };
  const pilot: (state: StarWarState) => StarWarAction[] = createShipPilot();
  let state = starWar.init(options);
  const { ship, held, enemies, bullets, bombs, shields, saucer, bannerTicks, safeTicks } = state;
  same<StarWarPoint>(ship, { x: 640, y: 927 });
  same(held, { left: false, right: false, fire: false });
  same(
    [rankOf(enemies[0]), enemies[0].id, bullets, bombs, saucer?.points],
    ['first', 0, [], [], undefined],
  );
  same([shields.length > 0, bannerTicks, safeTicks], [true, 100, 0]);
  while (state.score === 0) state = [...pilot(state), TICK].reduce(starWar.reduce, state);
  const { level, lives }: StarWarSummary = starWar.summary(state);
  same(
    [level, lives, describe(starWar.parseAction({ type: 'press', control: 'fire' }))],
    [1, 2, '!'],
  );
}

export function replaysAreVerified() {
  const run = play(startRun(counter, { goal: 2 }), TICK, TICK);
  const limits: VerifyOptions<{ goal?: number }> = {
    expect: { goal: 2 },
    maxTicks: 9,
    maxActions: 9,
  };
  same(rulingOf(verifyReplay(counter, encodeReplay(toReplay(run)), limits)), '2 in 2');
  same(loadRun(counter, JSON.stringify(toReplay(run))).setup, { goal: 2 });
}

function codeOf(task: () => unknown): GameErrorCode | undefined {
  try {
    task();
    return undefined;
  } catch (error) {
    if (error instanceof GameError && error.name === 'GameError') return error.code;
    throw error;
  }
}

/** The codes of storage and of loading are met among the components. */
export function failuresHaveTheirCodes() {
  const turn = { type: 'turn', direction: 'left' };
  const replay: Replay = {
    format: 1,
    game: 'snake',
    rulesVersion: 1,
    setup: snake.setup({ size: 9, seed: 1, edges: 'walls' }),
    log: [[0, turn]],
    ticks: 2,
    meta: { assisted: false, elapsedMs: 250 },
  };
  const load = (changes: object, limits?: VerifyOptions<SnakeOptions>) => () =>
    loadRun(snake, { ...replay, ...changes }, limits);
  const won = toReplay(
    play(startRun(sokoban, { level: '#####\n#@$.#\n#####' }), ...parseLurd('R')),
  );

  const failures: [GameErrorCode | undefined, () => unknown][] = [
    [undefined, load({})],
    ['invalid-option', () => snake.init({ size: 1 })],
    ['invalid-level', () => sokoban.init({ level: '###' })],
    ['invalid-collection', () => parseCollection('No level here')],
    ['invalid-action', () => parseLurd('x')],
    ['unsolvable-tiles', () => slidingPuzzle.init({ tiles: [2, 1, 3, 0] })],
    ['too-large', () => sokoban.init({ level: `#@$.${'#'.repeat(300)}` })],
    ['malformed-replay', () => loadRun(snake, '{')],
    ['wrong-game', load({ game: 'chess' })],
    ['unknown-format', load({ format: 999 })],
    ['unknown-rules-version', load({ rulesVersion: 999 })],
    ['setup-mismatch', load({}, { expect: { seed: 2 } })],
    ['tick-as-action', load({ log: [[0, TICK]] })],
    [
      'ticks-out-of-order',
      load({
        log: [
          [1, turn],
          [0, turn],
        ],
      }),
    ],
    ['action-without-effect', load({ log: [[0, turn, turn]] })],
    ['action-after-end', () => loadRun(sokoban, { ...won, log: [...won.log, ...won.log] })],
    ['too-many-ticks', load({}, { maxTicks: 1 })],
    [
      'too-many-actions',
      load(
        {
          log: [
            [0, turn],
            [1, { ...turn, direction: 'up' }],
          ],
        },
        { maxActions: 1 },
      ),
    ],
  ];
  for (const [code, task] of failures) same(codeOf(task), code);
}
