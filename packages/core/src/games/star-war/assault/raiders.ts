import type { StarWarEvent } from '../events';
import { ENEMY_HEIGHT, FIELD_HEIGHT, draw } from '../field';
import { throwBombs } from './bombs';
import { ASSAULT_WIDTH, WARNING_TICKS } from './field';
import { paceOf } from './pace';
import { divePath, pointOn, returnPath, sway } from './paths';
import type { AssaultDraft, AssaultState } from './draft';
import type { Raider } from './state';

const SWAY_REACH = 60;
const CHARGERS = 5;
const TICKS_BETWEEN_CHARGES = 45;
/** No bomb is thrown from lower down, so each takes over half a second to reach the ship. */
const LOWEST_FIRING_Y = 440;
const FIRST_ARMED_ENTRY_WAVE = 3;
const VOLLEYS = { drone: [0], fighter: [0], commander: [-170, 0, 170] };

/** Where a raider is after `ticks` of its phase. */
export function placeOf(
  { phase, slot, path }: Raider,
  ticks: number,
  waveTicks: number,
): Raider['slot'] {
  if (phase === 'diving') return pointOn(path, ticks);
  const shift = sway(waveTicks, SWAY_REACH);
  if (phase !== 'entering' || ticks >= path.ticks) return { x: slot.x + shift, y: slot.y };
  const done = Math.max(0, ticks);
  const { x, y } = pointOn(path, done);
  return { x: x + Math.floor((shift * done) / path.ticks), y };
}

function fly(raider: Raider, { ship, level, internal }: AssaultState): Raider {
  const { id, kind, health, phase, slot, path } = raider;
  const ticks = raider.ticks + 1;
  const { x, y } = placeOf(raider, ticks, internal.waveTicks);
  const moved = { id, kind, x, y, health, phase, ticks, slot, path };
  if (phase === 'entering' && ticks === path.ticks) {
    return { ...moved, phase: 'formation', ticks: 0 };
  }
  if (phase === 'warning' && ticks === WARNING_TICKS) {
    const dive = divePath(moved, ship.x, paceOf(level).diveTicks);
    return { ...moved, phase: 'diving', ticks: 0, path: dive };
  }
  if (y > FIELD_HEIGHT + ENEMY_HEIGHT) {
    const back = returnPath(slot);
    return { ...moved, ...pointOn(back, 0), phase: 'entering', ticks: 0, path: back };
  }
  return moved;
}

export function moveRaiders(draft: AssaultDraft): void {
  draft.enemies = draft.enemies.map((raider) => fly(raider, draft));
}

function pick(draft: AssaultDraft, isAble: (raider: Raider) => boolean): Raider | undefined {
  const able = draft.enemies.filter(isAble);
  return able.length > 0 ? able[draw(draft, able.length)] : undefined;
}

function warnOfDive(draft: AssaultDraft, log: StarWarEvent[]): void {
  const diver = pick(draft, ({ phase }) => phase === 'formation');
  if (!diver) return;
  draft.enemies = draft.enemies.map((raider) =>
    raider === diver ? { ...diver, phase: 'warning', ticks: 0 } : raider,
  );
  const { ticksBetweenDives } = paceOf(draft.level);
  draft.internal.ticksToDive = draft.assault.isCharging
    ? Math.min(TICKS_BETWEEN_CHARGES, ticksBetweenDives)
    : ticksBetweenDives;
  log.push({ type: 'warning', kind: diver.kind, x: diver.x, y: diver.y });
}

/** Divers throw bombs, and later those flying in too, but only where the player can see them. */
function canFire({ phase, x, y }: Raider, wave: number): boolean {
  const isInSight = x > 0 && x < ASSAULT_WIDTH && y > ENEMY_HEIGHT;
  const isArmed = phase === 'diving' || (phase === 'entering' && wave >= FIRST_ARMED_ENTRY_WAVE);
  return isArmed && isInSight && y <= LOWEST_FIRING_Y;
}

function fireVolley(draft: AssaultDraft, log: StarWarEvent[]): void {
  const gunner = pick(draft, (raider) => canFire(raider, draft.level));
  if (!gunner) return;
  throwBombs(draft, gunner, VOLLEYS[gunner.kind], log);
  draft.internal.ticksToBomb = paceOf(draft.level).ticksBetweenVolleys;
}

export function attack(draft: AssaultDraft, log: StarWarEvent[]): void {
  const { assault, internal } = draft;
  if (!assault.isCharging && draft.enemies.length <= CHARGERS) {
    assault.isCharging = true;
    internal.ticksToDive = 0;
    log.push({ type: 'charge' });
  }
  if (--internal.ticksToDive <= 0) warnOfDive(draft, log);
  if (--internal.ticksToBomb <= 0) fireVolley(draft, log);
}
