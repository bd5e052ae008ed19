import { BANNER_TICKS, ENEMY_HEIGHT, ENEMY_WIDTH, FIELD_WIDTH, SAFETY_LINE_Y } from './field';
import type { StarWarEnemy } from './pieces';
import type { Draft, StarWarState } from './state';

const FLEET_COLUMNS = 10;
const ROW_KINDS = ['commander', 'fighter', 'drone', 'drone'] as const;
const COLUMN_PITCH = 100;
const ROW_PITCH = 60;
const FLEET_TOP = 120;
const TURN_MARGIN = 70;
const FIRST_STEP = 20;
const STEP_TICKS = 10;
const ARCADE_FASTEST_STEP_TICKS = 8;

/** In arcade mode the fleet quickens as it thins: 32 ticks a step when full, 8 at the last. */
function ticksPerStep({ mode, enemies }: StarWarState): number {
  return mode === 'arcade'
    ? ARCADE_FASTEST_STEP_TICKS + Math.floor((enemies.length * 3) / 5)
    : STEP_TICKS;
}

export function bringFleet(draft: Draft): void {
  const left = (FIELD_WIDTH - (FLEET_COLUMNS - 1) * COLUMN_PITCH) / 2;
  draft.enemies = ROW_KINDS.flatMap((kind, row) =>
    Array.from({ length: FLEET_COLUMNS }, (_, column): StarWarEnemy => ({
      id: row * FLEET_COLUMNS + column,
      kind,
      x: left + column * COLUMN_PITCH,
      y: FLEET_TOP + ENEMY_HEIGHT / 2 + row * ROW_PITCH,
    })),
  );
  draft.bullets = [];
  draft.bombs = [];
  draft.bannerTicks = BANNER_TICKS;
  draft.internal.heading = 1;
  draft.internal.ticksToStep = ticksPerStep(draft);
}

export function advanceFleet(draft: Draft): void {
  const { internal, enemies, level } = draft;
  if (--internal.ticksToStep > 0) return;
  internal.ticksToStep = ticksPerStep(draft);

  const { heading } = internal;
  let room = FIELD_WIDTH;
  for (const { x } of enemies) room = Math.min(room, heading > 0 ? FIELD_WIDTH - x : x);

  const drops = room <= TURN_MARGIN;
  const sideStep = Math.min(FIRST_STEP + 2 * (level - 1), room - ENEMY_WIDTH / 2);
  const dx = drops ? 0 : heading * sideStep;
  const dy = drops ? FIRST_STEP + level - 1 : 0;
  if (drops) internal.heading = heading > 0 ? -1 : 1;
  draft.enemies = enemies.map(({ id, kind, x, y }) => ({ id, kind, x: x + dx, y: y + dy }));
}

export function hasCrossedSafetyLine({ enemies }: StarWarState): boolean {
  return enemies[enemies.length - 1].y + ENEMY_HEIGHT / 2 > SAFETY_LINE_Y;
}
