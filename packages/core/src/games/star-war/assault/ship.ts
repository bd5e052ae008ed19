import type { EventOf, StarWarEvent } from '../events';
import {
  BOMB_RADIUS,
  FIELD_HEIGHT,
  SAFE_TICKS,
  SHIP_HEIGHT,
  SHIP_WIDTH,
  loseLife,
  touches,
  without,
} from '../field';
import type { StarWarPoint } from '../pieces';
import { COCKPIT_SIZE, DROP_RADIUS, DROP_SPEED, POWER_TICKS, RAM_RADIUS } from './field';
import { killRaider } from './guns';
import type { AssaultDraft } from './draft';

export const NO_POWERS = { spread: 0, pierce: 0, shield: 0 };

export function catchDrops(draft: AssaultDraft, log: StarWarEvent[]): void {
  const { assault, ship } = draft;
  if (assault.drops.length === 0) return;
  assault.drops = assault.drops.flatMap(({ x, y, power }) => {
    const drop = { x, y: y + DROP_SPEED, power };
    if (!touches(drop, DROP_RADIUS, ship, SHIP_WIDTH, SHIP_HEIGHT)) {
      return drop.y < FIELD_HEIGHT + DROP_RADIUS ? drop : [];
    }
    assault.powers = { ...assault.powers, [power]: POWER_TICKS };
    log.push({ type: 'powerUp', power });
    return [];
  });
}

/** Without a shield, a hit costs a life, the powers and the chain, and clears the bombs. */
function takeHit(
  draft: AssaultDraft,
  cause: EventOf<'lifeLost'>['cause'],
  log: StarWarEvent[],
): void {
  const { assault } = draft;
  if (assault.powers.shield > 0) {
    log.push({ type: 'shielded' });
    return;
  }
  assault.powers = NO_POWERS;
  assault.chain = assault.chainTicks = 0;
  draft.bombs = [];
  draft.safeTicks = SAFE_TICKS;
  loseLife(draft, cause, log);
}

export function resolveCollisions(draft: AssaultDraft, log: StarWarEvent[]): void {
  if (draft.safeTicks > 0) return;
  const isOnCockpit = (thing: StarWarPoint, radius: number): boolean =>
    touches(thing, radius, draft.ship, COCKPIT_SIZE, COCKPIT_SIZE);
  const rammer = draft.enemies.find((raider) => isOnCockpit(raider, RAM_RADIUS));
  const bomb = draft.bombs.find((shot) => isOnCockpit(shot, BOMB_RADIUS));
  if (rammer) {
    killRaider(draft, rammer, log);
    takeHit(draft, 'collision', log);
  } else if (bomb) {
    draft.bombs = without(draft.bombs, bomb);
    takeHit(draft, 'bomb', log);
  }
}
