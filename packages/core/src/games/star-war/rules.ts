import {
  checkChoice,
  checkInteger,
  checkSeed,
  givenOptions,
  isRecord,
  refuseAction,
} from '../../checks';
import type { Game, Summary, Tick } from '../../game';
import { seedDice } from '../../random';
import {
  TIMED_OPTIONS,
  afterTimedTick,
  checkTimed,
  startTimed,
  timedSummary,
  type TimedFigures,
  type TimedOptions,
} from '../../timed';
import {
  FIRST_SAUCER_TICKS,
  advanceArcade,
  buildShields,
  crushShields,
  stopsBullet,
} from './arcade';
import { pullTrigger, startAssault, tickAssault } from './assault/rules';
import { isAssault } from './assault/draft';
import type { Log, StarWarEvent } from './events';
import {
  BULLET_RADIUS,
  BULLET_SPEED,
  ENEMY_HEIGHT,
  ENEMY_WIDTH,
  FIELD_WIDTH,
  FIRE_INTERVAL_TICKS,
  GUN_OFFSET_X,
  MAX_SCORE,
  POINTS,
  SHIP_HEIGHT,
  SHIP_SPEED,
  SHIP_Y,
  TICK_MS,
  findHit,
  loseLife,
  raiseLevel,
  scoreKill,
  steerShip,
  without,
} from './field';
import { advanceFleet, bringFleet, hasCrossedSafetyLine } from './fleet';
import type { StarWarPoint } from './pieces';
import { draftOf, type Draft, type StarWarControl, type StarWarState } from './state';

/** How a game of StarWar is set up. */
export interface StarWarOptions extends TimedOptions {
  /** Decides the bombs and saucers of arcade mode, and the waves of assault. */
  readonly seed?: string | number;
  /**
   * `'arcade'` adds enemy fire, shields and a saucer. `'assault'` has an upright field, diving
   * enemies, bosses and drops. Default: `'classic'`.
   */
  readonly mode?: 'classic' | 'arcade' | 'assault';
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
export interface StarWarSummary extends Summary, TimedFigures {
  /** 1 to 99. In assault mode, the wave. */
  readonly level: number;
  /** Lives left. */
  readonly lives: number;
}

const CONTROLS: readonly unknown[] = ['left', 'right', 'fire'];
const MAX_BULLETS = 10;

type StarWarSetup = Required<Omit<StarWarOptions, keyof TimedOptions>> &
  TimedOptions & { seed: string };

function setup(options: StarWarOptions = {}): StarWarSetup {
  const given = givenOptions(options, ['seed', 'mode', 'lives', ...TIMED_OPTIONS]);
  const { mode = 'classic', lives = 3, targetScore } = given;
  // A target above the highest score could never be reached.
  if (targetScore && mode !== 'assault') checkInteger('targetScore', targetScore, 1, MAX_SCORE);
  return {
    seed: checkSeed(given.seed),
    mode: checkChoice('mode', mode, ['classic', 'arcade', 'assault'] as const),
    lives: checkInteger('lives', lives, 1, 99),
    ...checkTimed(given),
  };
}

function startWave(draft: Draft): void {
  bringFleet(draft);
  if (draft.mode === 'arcade') draft.shields = buildShields();
}

function init(options?: StarWarOptions): StarWarState {
  const { seed, mode, lives, ...limits } = setup(options);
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
    ...startTimed(limits),
    internal: {
      heading: 1,
      ticksToStep: 0,
      ticksToFire: 0,
      ticksToBomb: 0,
      ticksToSaucer: FIRST_SAUCER_TICKS,
      random: seedDice(seed),
    },
  };
  if (mode === 'assault') return startAssault(draft);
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

function hitsEnemy(draft: Draft, bullet: StarWarPoint, log: Log): boolean {
  const enemy = findHit(bullet, BULLET_RADIUS, draft.enemies, ENEMY_WIDTH, ENEMY_HEIGHT);
  if (!enemy) return false;
  draft.enemies = without(draft.enemies, enemy);
  scoreKill(draft, enemy.kind, enemy, draft.mode === 'arcade' ? POINTS[enemy.kind] : 1, log);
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
  steerShip(draft, SHIP_SPEED, FIELD_WIDTH);
  if (draft.bannerTicks > 0) draft.bannerTicks--;
  else advanceFleet(draft);
  if (draft.enemies !== state.enemies) crushShields(draft);
  moveBullets(draft, log);
  if (draft.internal.ticksToFire > 0) draft.internal.ticksToFire--;
  if (draft.held.fire && draft.internal.ticksToFire === 0) firePair(draft, log);

  if (draft.enemies.length === 0) {
    raiseLevel(draft, log);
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
  const next = { ...state, held: { ...state.held, [control]: isDown } };
  if (!isDown || control !== 'fire') return next;
  // Firing on the press itself keeps a tap that is shorter than a tick.
  if (isAssault(next)) return pullTrigger(next, log);
  const draft = draftOf(next);
  firePair(draft, log);
  return draft;
}

function step(state: StarWarState, action: StarWarAction, log: Log): StarWarState {
  if (state.outcome !== 'playing') return state;
  if (action?.type === 'tick') {
    return afterTimedTick(isAssault(state) ? tickAssault(state, log) : tick(state, log), TICK_MS);
  }
  return isControlAction(action) ? setControl(state, action, log) : state;
}

/** Every event leaves one of these marks, and most ticks leave none. */
function mayHaveEvents(before: StarWarState, after: StarWarState): boolean {
  if (isAssault(before) && isAssault(after)) {
    return after.internal.eventCount !== before.internal.eventCount;
  }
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
  summary(state) {
    const { outcome, score, level, lives } = state;
    return timedSummary({ outcome, score, level, lives }, state);
  },
  tickMs: () => TICK_MS,
  events,
};
