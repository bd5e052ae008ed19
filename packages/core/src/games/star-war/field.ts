import { roll, type Dice } from '../../random';
import type { EventOf, Log } from './events';
import type { StarWarPoint } from './pieces';
import type { Draft } from './state';

// Lengths are pixels of the field, and speeds are pixels a tick.
export const TICK_MS = 10;
export const FIELD_WIDTH = 1280;
export const FIELD_HEIGHT = 960;
export const SAFETY_LINE_Y = 884;

export const SHIP_WIDTH = 64;
export const SHIP_HEIGHT = 56;
export const SHIP_Y = 927;
export const SHIP_SPEED = 4;

export const BULLET_RADIUS = 3;
export const BULLET_SPEED = 4;
export const GUN_OFFSET_X = 12;

export const ENEMY_WIDTH = 50;
export const ENEMY_HEIGHT = 40;

export const BOMB_RADIUS = 5;
export const SHIELD_BLOCK = 16;
export const SAUCER_WIDTH = 72;
export const SAUCER_HEIGHT = 32;

export const FIRE_INTERVAL_TICKS = 25;
export const BANNER_TICKS = 100;
export const SAFE_TICKS = 200;

/** An enemy's worth, outside classic mode. */
export const POINTS = { drone: 1, fighter: 2, commander: 3 };

export const MAX_SCORE = 9999;
const MAX_LEVEL = 99;

/** Whether a round shot touches a box. */
export function touches(
  shot: StarWarPoint,
  radius: number,
  box: StarWarPoint,
  width: number,
  height: number,
): boolean {
  const dx = Math.max(0, Math.abs(shot.x - box.x) - width / 2);
  if (dx > radius) return false;
  const dy = Math.max(0, Math.abs(shot.y - box.y) - height / 2);
  return dx * dx + dy * dy <= radius * radius;
}

/** The first of `boxes`, which are sorted top to bottom, that a shot touches. */
export function findHit<Box extends StarWarPoint>(
  shot: StarWarPoint,
  radius: number,
  boxes: readonly Box[],
  width: number,
  height: number,
): Box | undefined {
  const top = shot.y - radius - height / 2;
  const bottom = shot.y + radius + height / 2;
  if (boxes.length === 0 || boxes[boxes.length - 1].y < top) return undefined;
  if (boxes[0].y > bottom) return undefined;

  // Bisects to the first row within reach: this search is most of a tick's work.
  let index = 0;
  for (let last = boxes.length - 1; index < last;) {
    const middle = (index + last) >> 1;
    if (boxes[middle].y < top) index = middle + 1;
    else last = middle;
  }
  const reach = radius + width / 2;
  for (; index < boxes.length && boxes[index].y <= bottom; index++) {
    const box = boxes[index];
    if (Math.abs(box.x - shot.x) <= reach && touches(shot, radius, box, width, height)) return box;
  }
  return undefined;
}

export function without<Item>(items: readonly Item[], gone: Item): Item[] {
  return items.filter((item) => item !== gone);
}

export function draw({ internal }: Draft, sides: number): number {
  const dice: Dice = [...internal.random];
  internal.random = dice;
  return roll(dice, sides);
}

export function steerShip(draft: Draft, speed: number, fieldWidth: number): void {
  const { left, right } = draft.held;
  if (left === right) return;
  const x = draft.ship.x + (right ? speed : -speed);
  draft.ship = {
    x: Math.max(SHIP_WIDTH / 2, Math.min(fieldWidth - SHIP_WIDTH / 2, x)),
    y: draft.ship.y,
  };
}

export function raiseLevel(draft: Draft, log: Log): void {
  draft.level = Math.min(MAX_LEVEL, draft.level + 1);
  log?.push({ type: 'levelUp', level: draft.level });
}

export function scoreKill(
  draft: Draft,
  kind: EventOf<'kill'>['kind'],
  { x, y }: StarWarPoint,
  worth: number,
  log: Log,
): void {
  const points = Math.min(worth, MAX_SCORE - draft.score);
  draft.score += points;
  log?.push({ type: 'kill', kind, points, x, y });
}

export function loseLife(draft: Draft, cause: EventOf<'lifeLost'>['cause'], log: Log): void {
  log?.push({ type: 'lifeLost', cause });
  if (--draft.lives === 0) draft.outcome = 'lost';
}
