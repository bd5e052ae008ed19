import type { EventOf, StarWarEvent } from '../events';
import {
  ENEMY_HEIGHT,
  ENEMY_WIDTH,
  FIRE_INTERVAL_TICKS,
  POINTS,
  SHIP_HEIGHT,
  draw,
  touches,
  without,
} from '../field';
import type { StarWarPoint } from '../pieces';
import { ASSAULT_BULLET_SPEED, ASSAULT_WIDTH, BOSS_HEIGHT, BOSS_WIDTH, CHAIN_TICKS } from './field';
import type { AssaultDraft } from './draft';
import type { Power, Raider, Shot } from './state';

/** A bullet that only just misses still hits, since a thumb can't aim to the pixel. */
const BULLET_REACH = 8;
const SPREAD_DXS = [-2, 0, 2];
const POWERS: readonly Power[] = ['spread', 'pierce', 'shield'];
const KILLS_PER_DROP = 28;
const MAX_CHAIN = 5;
const BOSS_POINTS = 50;
const PIERCING_BOSS_DAMAGE = 2;

/** Tapping is no faster than holding: a tap while the gun reloads fires when it is ready. */
export function fireIfReady(draft: AssaultDraft, log: StarWarEvent[]): void {
  const { ship, held, internal } = draft;
  if (internal.ticksToFire > 0 || !(held.fire || internal.isFireQueued)) return;
  const fired = (draft.assault.powers.spread > 0 ? SPREAD_DXS : [0]).map((dx) => ({
    x: ship.x,
    y: ship.y - SHIP_HEIGHT / 2,
    dx,
    dy: -ASSAULT_BULLET_SPEED,
  }));
  draft.bullets = [...draft.bullets, ...fired];
  internal.ticksToFire = FIRE_INTERVAL_TICKS;
  internal.isFireQueued = false;
  log.push({ type: 'fire' });
}

function scoreChained(
  draft: AssaultDraft,
  kind: EventOf<'kill'>['kind'],
  { x, y }: StarWarPoint,
  worth: number,
  log: StarWarEvent[],
): void {
  const { assault } = draft;
  assault.chain = Math.min(MAX_CHAIN, assault.chain + 1);
  assault.chainTicks = CHAIN_TICKS;
  const points = worth * assault.chain;
  draft.score += points;
  log.push({ type: 'kill', kind, points, x, y, chain: assault.chain });
}

/** A diver is worth double. Any raider may leave a drop, where the ship can catch it. */
export function killRaider(draft: AssaultDraft, raider: Raider, log: StarWarEvent[]): void {
  const { kind, phase, x, y } = raider;
  draft.enemies = without(draft.enemies, raider);
  scoreChained(draft, kind, raider, POINTS[kind] * (phase === 'diving' ? 2 : 1), log);
  if (draw(draft, KILLS_PER_DROP) === 0 && x > 0 && x < ASSAULT_WIDTH) {
    const power = POWERS[draw(draft, POWERS.length)];
    draft.assault.drops = [...draft.assault.drops, { x, y, power }];
  }
}

/** Whether a raider stopped the bullet. A piercing one kills at once and flies on. */
function hitsRaider(draft: AssaultDraft, bullet: Shot, log: StarWarEvent[]): boolean {
  const raider = draft.enemies.find(
    (enemy) => touches(bullet, BULLET_REACH, enemy, ENEMY_WIDTH, ENEMY_HEIGHT) && enemy.ticks >= 0,
  );
  if (!raider) return false;
  const isPiercing = draft.assault.powers.pierce > 0;
  if (isPiercing || raider.health === 1) {
    killRaider(draft, raider, log);
  } else {
    draft.enemies = draft.enemies.map((enemy) =>
      enemy === raider ? { ...raider, health: raider.health - 1 } : enemy,
    );
    log.push({ type: 'hit', kind: raider.kind, x: bullet.x, y: bullet.y });
  }
  return !isPiercing;
}

function hitsBoss(draft: AssaultDraft, bullet: Shot, log: StarWarEvent[]): boolean {
  const { boss, powers } = draft.assault;
  if (!boss || !touches(bullet, BULLET_REACH, boss, BOSS_WIDTH, BOSS_HEIGHT)) return false;
  const health = boss.health - (powers.pierce > 0 ? PIERCING_BOSS_DAMAGE : 1);
  if (health > 0) {
    draft.assault.boss = { ...boss, health };
    log.push({ type: 'hit', kind: 'boss', x: bullet.x, y: bullet.y });
  } else {
    draft.assault.boss = null;
    draft.bombs = [];
    scoreChained(draft, 'boss', boss, BOSS_POINTS, log);
  }
  return true;
}

export function moveBullets(draft: AssaultDraft, log: StarWarEvent[]): void {
  draft.bullets = draft.bullets
    .map(({ x, y, dx, dy }) => ({ x: x + dx, y: y + dy, dx, dy }))
    .filter(
      (bullet) => bullet.y > 0 && !hitsRaider(draft, bullet, log) && !hitsBoss(draft, bullet, log),
    );
}
