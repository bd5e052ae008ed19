import type { Log } from './events';
import {
  BOMB_RADIUS,
  BULLET_RADIUS,
  ENEMY_HEIGHT,
  ENEMY_WIDTH,
  FIELD_HEIGHT,
  FIELD_WIDTH,
  SAFE_TICKS,
  SAUCER_HEIGHT,
  SAUCER_WIDTH,
  SHIELD_BLOCK,
  SHIP_HEIGHT,
  SHIP_WIDTH,
  draw,
  findHit,
  loseLife,
  scoreKill,
  touches,
  without,
} from './field';
import type { StarWarPoint } from './pieces';
import type { Draft } from './state';

export const FIRST_SAUCER_TICKS = 1200;

const SHIELD_SHAPE = [' ##### ', '#######', '#######', '##   ##'];
const SHIELD_XS = [256, 512, 768, 1024];
const SHIELD_TOP_Y = 780;
const SAUCER_Y = 92;
const SAUCER_SPEED = 2;
const SAUCER_POINTS = [10, 15, 20, 30];

export function bombSpeed(level: number): number {
  return Math.min(6, 3 + Math.floor(level / 4));
}

export function buildShields(): StarWarPoint[] {
  return SHIELD_SHAPE.flatMap((blocks, row) =>
    SHIELD_XS.flatMap((centre) =>
      [...blocks].flatMap((block, column) =>
        block === '#'
          ? { x: centre + (column - 3) * SHIELD_BLOCK, y: SHIELD_TOP_Y + row * SHIELD_BLOCK }
          : [],
      ),
    ),
  );
}

function wearShield(draft: Draft, shot: StarWarPoint, radius: number): boolean {
  const block = findHit(shot, radius, draft.shields, SHIELD_BLOCK, SHIELD_BLOCK);
  if (block) draft.shields = without(draft.shields, block);
  return !!block;
}

/** Whether a shield or the saucer took the bullet. */
export function stopsBullet(draft: Draft, bullet: StarWarPoint, log: Log): boolean {
  const { saucer } = draft;
  if (saucer && touches(bullet, BULLET_RADIUS, saucer, SAUCER_WIDTH, SAUCER_HEIGHT)) {
    scoreKill(draft, 'saucer', saucer, saucer.points, log);
    draft.saucer = null;
    return true;
  }
  return wearShield(draft, bullet, BULLET_RADIUS);
}

export function crushShields(draft: Draft): void {
  const { enemies } = draft;
  if (enemies[enemies.length - 1].y < SHIELD_TOP_Y - ENEMY_HEIGHT) return;
  draft.shields = draft.shields.filter(
    (block) => !findHit(block, SHIELD_BLOCK / 2, enemies, ENEMY_WIDTH, ENEMY_HEIGHT),
  );
}

/** The lowest enemy of a random column fires, more often at each level. */
function dropBomb(draft: Draft): void {
  const { enemies, internal } = draft;
  if (--internal.ticksToBomb > 0) return;
  internal.ticksToBomb = Math.max(20, 64 - 4 * draft.level) + draw(draft, 50);
  const { x } = enemies[draw(draft, enemies.length)];
  const lowest = Math.max(...enemies.map((enemy) => (enemy.x === x ? enemy.y : 0)));
  draft.bombs = [...draft.bombs, { x, y: lowest + ENEMY_HEIGHT / 2 }];
}

function moveBombs(draft: Draft, log: Log): void {
  const falling: StarWarPoint[] = [];
  let isShipHit = false;
  for (const { x, y } of draft.bombs) {
    const bomb = { x, y: y + bombSpeed(draft.level) };
    isShipHit ||=
      draft.safeTicks === 0 && touches(bomb, BOMB_RADIUS, draft.ship, SHIP_WIDTH, SHIP_HEIGHT);
    if (bomb.y < FIELD_HEIGHT && !wearShield(draft, bomb, BOMB_RADIUS)) falling.push(bomb);
  }
  draft.bombs = isShipHit ? [] : falling;
  if (isShipHit) {
    draft.safeTicks = SAFE_TICKS;
    loseLife(draft, 'bomb', log);
  }
}

function flySaucer(draft: Draft): void {
  const { saucer, internal } = draft;
  const offField = (FIELD_WIDTH + SAUCER_WIDTH) / 2;
  if (saucer) {
    const { y, speed, points } = saucer;
    const x = saucer.x + speed;
    draft.saucer = Math.abs(x - FIELD_WIDTH / 2) > offField ? null : { x, y, speed, points };
  } else if (--internal.ticksToSaucer === 0) {
    internal.ticksToSaucer = FIRST_SAUCER_TICKS + draw(draft, 1000);
    const heading = draw(draft, 2) * 2 - 1;
    draft.saucer = {
      x: FIELD_WIDTH / 2 - heading * offField,
      y: SAUCER_Y,
      speed: heading * SAUCER_SPEED,
      points: SAUCER_POINTS[draw(draft, SAUCER_POINTS.length)],
    };
  }
}

export function advanceArcade(draft: Draft, log: Log): void {
  if (draft.safeTicks > 0) draft.safeTicks--;
  if (draft.bannerTicks === 0) dropBomb(draft);
  moveBombs(draft, log);
  flySaucer(draft);
}
