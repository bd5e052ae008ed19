import {
  checkChoice,
  checkInteger,
  checkNames,
  checkSeed,
  isRecord,
  refuseAction,
} from '../../checks';
import type { Game, Summary, Tick } from '../../game';
import { seedDice } from '../../random';
import {
  ARCADE_POINTS,
  FIRST_SAUCER_TICKS,
  advanceArcade,
  buildShields,
  crushShields,
  stopsBullet,
} from './arcade';
import type { Log, StarWarEvent } from './events';
import {
  BULLET_RADIUS,
  BULLET_SPEED,
  ENEMY_HEIGHT,
  ENEMY_WIDTH,
  FIELD_WIDTH,
  GUN_OFFSET_X,
  SHIP_HEIGHT,
  SHIP_SPEED,
  SHIP_WIDTH,
  SHIP_Y,
  TICK_MS,
  findHit,
  loseLife,
  scoreKill,
  without,
} from './field';
import { advanceFleet, bringFleet, hasCrossedSafetyLine } from './fleet';
import {
  draftOf,
  type Draft,
  type StarWarControl,
  type StarWarPoint,
  type StarWarState,
} from './state';

/** How a game of StarWar is set up. */
export interface StarWarOptions {
  /** Decides the bombs and saucers of arcade mode. */
  readonly seed?: string | number;
  /** `'arcade'` adds enemy fire, shields and a saucer. Default: `'classic'`. */
  readonly mode?: 'classic' | 'arcade';
  /** 1 to 99. Default: 3. */
  readonly lives?: number;
}

interface ControlAction {
  readonly type: 'press' | 'release';
  readonly control: StarWarControl;
}

/** A control going down or up, or 10 ms passing. */
export type StarWarAction = ControlAction | Tick;

/** StarWar's figures. */
export interface StarWarSummary extends Summary {
  /** 1 to 99. */
  readonly level: number;
  /** Lives left. */
  readonly lives: number;
}

const CONTROLS: readonly unknown[] = ['left', 'right', 'fire'];
const FIRE_INTERVAL_TICKS = 25;
const MAX_BULLETS = 10;
const MAX_LEVEL = 99;

function setup(options: StarWarOptions = {}): Required<StarWarOptions> & { seed: string } {
  checkNames(options, ['seed', 'mode', 'lives']);
  const { mode = 'classic', lives = 3 } = options;
  return {
    seed: checkSeed(options.seed),
    mode: checkChoice('mode', mode, ['classic', 'arcade'] as const),
    lives: checkInteger('lives', lives, 1, 99),
  };
}

function startWave(draft: Draft): void {
  bringFleet(draft);
  if (draft.mode === 'arcade') draft.shields = buildShields();
}

function init(options?: StarWarOptions): StarWarState {
  const { seed, mode, lives } = setup(options);
  const draft: Draft = {
    mode,
    ship: { x: FIELD_WIDTH / 2, y: SHIP_Y },
    held: { left: false, right: false, fire: false },
    enemies: [],
    bullets: [],
    bombs: [],
    shields: [],
    saucer: null,
    bannerTicks: 0,
    safeTicks: 0,
    level: 1,
    lives,
    score: 0,
    outcome: 'playing',
    internal: {
      heading: 1,
      ticksToStep: 0,
      ticksToFire: 0,
      ticksToBomb: 0,
      ticksToSaucer: FIRST_SAUCER_TICKS,
      random: seedDice(seed),
    },
  };
  startWave(draft);
  return draft;
}

function firePair(draft: Draft, log: Log): void {
  if (draft.bullets.length > MAX_BULLETS - 2) return;
  const { x } = draft.ship;
  const y = SHIP_Y - SHIP_HEIGHT / 2;
  draft.bullets = [...draft.bullets, { x: x - GUN_OFFSET_X, y }, { x: x + GUN_OFFSET_X, y }];
  draft.internal.ticksToFire = FIRE_INTERVAL_TICKS;
  log?.push({ type: 'fire' });
}

function steerShip(draft: Draft): void {
  const { left, right } = draft.held;
  if (left === right) return;
  const x = draft.ship.x + (right ? SHIP_SPEED : -SHIP_SPEED);
  draft.ship = {
    x: Math.max(SHIP_WIDTH / 2, Math.min(FIELD_WIDTH - SHIP_WIDTH / 2, x)),
    y: SHIP_Y,
  };
}

function hitsEnemy(draft: Draft, bullet: StarWarPoint, log: Log): boolean {
  const enemy = findHit(bullet, BULLET_RADIUS, draft.enemies, ENEMY_WIDTH, ENEMY_HEIGHT);
  if (!enemy) return false;
  draft.enemies = without(draft.enemies, enemy);
  scoreKill(draft, enemy.kind, enemy, draft.mode === 'arcade' ? ARCADE_POINTS[enemy.kind] : 1, log);
  return true;
}

function moveBullets(draft: Draft, log: Log): void {
  const moved = draft.bullets.map(({ x, y }) => ({ x, y: y - BULLET_SPEED }));
  draft.bullets = moved;
  for (const bullet of moved) {
    if (
      bullet.y < -BULLET_RADIUS ||
      hitsEnemy(draft, bullet, log) ||
      stopsBullet(draft, bullet, log)
    ) {
      draft.bullets = without(draft.bullets, bullet);
    }
  }
}

function tick(state: StarWarState, log: Log): StarWarState {
  const draft = draftOf(state);
  steerShip(draft);
  if (draft.bannerTicks > 0) draft.bannerTicks--;
  else advanceFleet(draft);
  if (draft.enemies !== state.enemies) crushShields(draft);
  moveBullets(draft, log);
  if (draft.internal.ticksToFire > 0) draft.internal.ticksToFire--;
  if (draft.held.fire && draft.internal.ticksToFire === 0) firePair(draft, log);

  if (draft.enemies.length === 0) {
    draft.level = Math.min(MAX_LEVEL, draft.level + 1);
    log?.push({ type: 'levelUp', level: draft.level });
    startWave(draft);
  } else if (hasCrossedSafetyLine(draft)) {
    loseLife(draft, 'line', log);
    if (draft.lives > 0) startWave(draft);
  } else if (draft.mode === 'arcade') {
    advanceArcade(draft, log);
  }
  return draft;
}

function isControlAction(input: unknown): input is ControlAction {
  return (
    isRecord(input) &&
    (input.type === 'press' || input.type === 'release') &&
    CONTROLS.includes(input.control)
  );
}

function setControl(state: StarWarState, { type, control }: ControlAction, log: Log): StarWarState {
  const isDown = type === 'press';
  if (state.held[control] === isDown) return state;
  const draft = draftOf(state);
  draft.held = { ...state.held, [control]: isDown };
  // Firing on the press itself keeps a tap that is shorter than a tick.
  if (isDown && control === 'fire') firePair(draft, log);
  return draft;
}

function step(state: StarWarState, action: StarWarAction, log: Log): StarWarState {
  if (state.outcome !== 'playing') return state;
  if (action?.type === 'tick') return tick(state, log);
  return isControlAction(action) ? setControl(state, action, log) : state;
}

/** Every event leaves one of these marks, and most ticks leave none. */
function mayHaveEvents(before: StarWarState, after: StarWarState): boolean {
  return (
    after.internal.ticksToFire === FIRE_INTERVAL_TICKS ||
    after.enemies.length !== before.enemies.length ||
    after.lives !== before.lives ||
    (!after.saucer && !!before.saucer)
  );
}

/** A new fleet wipes out the traces of the last kills, so the step is played again with a log. */
function events(before: StarWarState, action: StarWarAction, after: StarWarState): StarWarEvent[] {
  const log: StarWarEvent[] = [];
  if (mayHaveEvents(before, after)) step(before, action, log);
  return log;
}

/** The rules of StarWar. */
export const starWar: Game<
  StarWarOptions,
  StarWarState,
  StarWarAction,
  StarWarSummary,
  StarWarEvent
> = {
  id: 'star-war',
  rulesVersion: 1,
  best: 'highest',
  setup,
  init,
  reduce: (state, action) => step(state, action, undefined),
  parseAction: (input) =>
    isControlAction(input)
      ? { type: input.type, control: input.control }
      : refuseAction('a "press" or "release" of control left, right, fire'),
  summary: ({ outcome, score, level, lives }) => ({ outcome, score, level, lives }),
  tickMs: () => TICK_MS,
  events,
};
