import {
  encodeReplay,
  play,
  startRun,
  toReplay,
  verifyReplay,
  type Game,
  type GameEvent,
  type Summary,
} from '@gamelets/core';
import { nextInteger, seedRandom, type Random } from '@gamelets/core/random';
import { slidingPuzzle, type SlidingPuzzleEvent } from '@gamelets/core/sliding-puzzle';
import { snake, type SnakeEvent } from '@gamelets/core/snake';
import { createAutopilot as createSnakePilot } from '@gamelets/core/snake/autopilot';
import { sokoban, type SokobanEvent } from '@gamelets/core/sokoban';
import { starWar, type StarWarEvent } from '@gamelets/core/star-war';
import { createAutopilot as createShipPilot } from '@gamelets/core/star-war/autopilot';
import { same } from './page';

const TICK = { type: 'tick' } as const;

/** Plays `next` until `isDone`, and gives the last state and all that happened. */
function follow<O, S, A, M extends Summary, E extends GameEvent>(
  game: Game<O, S, A, M, E>,
  options: NoInfer<O>,
  next: (state: S) => NoInfer<A>[],
  isDone = (state: S) => game.summary(state).outcome !== 'playing',
): [S, E[]] {
  const events: E[] = [];
  let state = game.init(options);
  while (!isDone(state)) {
    for (const action of next(state)) {
      const after = game.reduce(state, action);
      events.push(...game.events!(state, action, after));
      state = after;
    }
  }
  return [state, events];
}

/** Later releases may add types, so this has a default branch. */
function tell(event: SnakeEvent | StarWarEvent | SokobanEvent | SlidingPuzzleEvent): string {
  switch (event.type) {
    case 'eat':
      return `${event.kind} for ${event.points}`;
    case 'crash':
      return `into ${event.into}`;
    case 'goldenAppear':
    case 'goldenExpire':
    case 'wallDrop':
      return `${event.type} at ${event.cell}`;
    case 'kill':
      return `${event.kind} for ${event.points}, chain ${event.chain} at ${event.x},${event.y}`;
    case 'hit':
    case 'warning':
      return `${event.type} ${event.kind}`;
    case 'lifeLost':
      return `lost to ${event.cause}`;
    case 'levelUp':
      return `level ${event.level}`;
    case 'powerUp':
      return `caught ${event.power}`;
    case 'push':
      return `push to ${event.cell}, ${event.isOnGoal}`;
    case 'slide':
      return `slide ${event.tile}, ${event.isHome}`;
    case 'fire':
    case 'enemyFire':
    case 'charge':
    case 'shielded':
    case 'step':
      return event.type;
    default:
      return 'something new';
  }
}

export function thePuzzlesSayWhatHappened() {
  const [, walk] = follow(sokoban, { level: '######\n#@ $.#\n######' }, () => [
    { type: 'move', direction: 'right' } as const,
  ]);
  const [, slide] = follow(slidingPuzzle, { tiles: [1, 2, 0, 3] }, () => [
    { type: 'move', direction: 'left' } as const,
  ]);
  same([...walk, ...slide].map(tell), ['step', 'push to 10, true', 'slide 3, true']);
}

export function theSnakeReachesItsTargetInEachMode() {
  for (const [mode, own] of [
    ['rush', 'goldenAppear'],
    ['maze', 'wallDrop'],
  ] as const) {
    const pilot = createSnakePilot();
    const options = { mode, seed: 1, timeLimitMs: 600_000, targetScore: 12 };
    const [state, events] = follow(snake, options, (now) => [...pilot(now), TICK]);
    const { outcome, reason, targetScore, timeLeftMs } = snake.summary(state);
    same([state.mode, outcome, reason, targetScore], [mode, 'won', 'target', 12]);
    same(
      [timeLeftMs! >= state.timed!.timeLeftMs!, events.some(({ type }) => type === own)],
      [true, true],
    );
    const { walls = [], extraFood = [], golden } = state;
    const taken = [...walls, ...extraFood.map(({ cell }) => cell), golden?.cell];
    same(taken.includes(state.body[0]), false);
  }
  const [, events] = follow(snake, { seed: 1, edges: 'walls' }, () => [TICK]);
  same(tell(events.at(-1)!), 'into wall');
}

export function theAssaultRunsOutOfTime() {
  const pilot = createShipPilot();
  const options = { mode: 'assault', seed: 1, lives: 9, timeLimitMs: 10_000 } as const;
  const [state, events] = follow(starWar, options, (now) => [...pilot(now), TICK]);
  const { outcome, reason, timeLeftMs } = starWar.summary(state);
  same([outcome, reason, timeLeftMs], ['won', 'time', 0]);
  const points = events.map((event) => (event.type === 'kill' ? event.points : 0));
  same([state.score > 0, points.reduce((sum, each) => sum + each)], [true, state.score]);

  const { boss, drops, powers, chain, chainTicks, isCharging } = starWar.init(options).assault!;
  same(
    [
      boss?.health,
      drops,
      powers.spread + powers.pierce + powers.shield,
      chain,
      chainTicks,
      isCharging,
    ],
    [undefined, [], 0, 0, 0, false],
  );
}

export function aLongReplayIsRefused() {
  const replay = encodeReplay(toReplay(play(startRun(snake), TICK)));
  const verdict = verifyReplay(snake, replay, { expect: {}, maxBytes: 10 });
  same(!verdict.ok && verdict.error.code, 'too-large');
}

export function aSeedDrawsTheSameNumbers() {
  let random: Random = JSON.parse(JSON.stringify(seedRandom('day')));
  const drawn = [6, 100, 1000].map((below) => {
    const [value, next] = nextInteger(random, below);
    random = next;
    return value;
  });
  same(drawn, [0, 48, 837]);
}
