import type { StarWarEvent } from '../events';
import { draw } from '../field';
import { throwBombs } from './bombs';
import { ASSAULT_WIDTH, BOSS_HEIGHT, WARNING_TICKS } from './field';
import { sway } from './paths';
import type { AssaultDraft } from './draft';
import type { Boss, Pattern } from './state';

const ATTACKS: Record<Pattern, { volleys: number; ticksApart: number; next: Pattern }> = {
  fan: { volleys: 3, ticksApart: 65, next: 'stream' },
  stream: { volleys: 7, ticksApart: 28, next: 'wall' },
  wall: { volleys: 2, ticksApart: 120, next: 'fan' },
};
const FAN = [-340, -170, 0, 170, 340];
const WALL_PITCH = 40;
const WALL_GAP = 180;
/** How far to one side of the ship the gap's middle is. */
const GAP_OFFSET = 160;

const HOVER_Y = 170;
const DESCENT_SPEED = 2;
const SWAY_REACH = 220;
const ARRIVAL_TICKS = 180;
const REST_TICKS = 110;
const ANGRY_REST_TICKS = 50;
const BASE_HEALTH = 35;
const HEALTH_PER_WAVE = 3;

export function bringBoss(wave: number): Boss {
  const health = BASE_HEALTH + HEALTH_PER_WAVE * wave;
  return { ...bossPlace(0), health, maxHealth: health, pattern: 'fan', ticks: -ARRIVAL_TICKS };
}

export function bossPlace(waveTicks: number): Pick<Boss, 'x' | 'y'> {
  return {
    x: ASSAULT_WIDTH / 2 + sway(waveTicks, SWAY_REACH),
    y: Math.min(HOVER_Y, waveTicks * DESCENT_SPEED - BOSS_HEIGHT),
  };
}

/** Bombs across the whole field but for one gap, which is always in the field and within reach. */
function wall(draft: AssaultDraft): number[] {
  const { x } = draft.ship;
  const gaps = [x - GAP_OFFSET, x + GAP_OFFSET].filter(
    (gap) => Math.abs(gap - ASSAULT_WIDTH / 2) <= (ASSAULT_WIDTH - WALL_GAP) / 2,
  );
  const gap = gaps[draw(draft, gaps.length)];
  const offsets: number[] = [];
  for (let aim = WALL_PITCH / 2; aim < ASSAULT_WIDTH; aim += WALL_PITCH) {
    if (Math.abs(aim - gap) >= WALL_GAP / 2) offsets.push(aim - x);
  }
  return offsets;
}

/** The boss rests, warns and attacks, with each pattern in turn. Below half health it rests less. */
export function advanceBoss(draft: AssaultDraft, boss: Boss, log: StarWarEvent[]): void {
  const { x, y } = bossPlace(draft.internal.waveTicks);
  const { volleys, ticksApart, next } = ATTACKS[boss.pattern];
  let { pattern, ticks } = boss;
  if (++ticks === volleys * ticksApart) {
    pattern = next;
    ticks = boss.health * 2 < boss.maxHealth ? -ANGRY_REST_TICKS : -REST_TICKS;
  } else if (ticks === -WARNING_TICKS) {
    log.push({ type: 'warning', kind: 'boss', x, y });
  } else if (ticks >= 0 && ticks % ticksApart === 0) {
    const offsets = pattern === 'wall' ? wall(draft) : pattern === 'fan' ? FAN : [0];
    throwBombs(draft, { x, y: y + BOSS_HEIGHT / 2 }, offsets, log);
  }
  draft.assault.boss = { x, y, health: boss.health, maxHealth: boss.maxHealth, pattern, ticks };
}
