import type { StarWarEvent } from '../events';
import { FIELD_HEIGHT, raiseLevel, steerShip } from '../field';
import { draftOf as commonDraftOf, type StarWarState } from '../state';
import { flyBomb } from './bombs';
import { advanceBoss } from './boss';
import { ASSAULT_SHIP_SPEED, ASSAULT_SHIP_Y, ASSAULT_WIDTH } from './field';
import { fireIfReady, moveBullets } from './guns';
import { attack, moveRaiders } from './raiders';
import { NO_POWERS, catchDrops, resolveCollisions } from './ship';
import type { AssaultDraft, AssaultState } from './draft';
import { bringWave } from './waves';

/** Turns the blank state that all modes begin from into the first of assault mode. */
export function startAssault(blank: StarWarState): AssaultState {
  const draft: AssaultDraft = {
    ...blank,
    ship: { x: ASSAULT_WIDTH / 2, y: ASSAULT_SHIP_Y },
    enemies: [],
    bullets: [],
    bombs: [],
    assault: {
      boss: null,
      drops: [],
      powers: NO_POWERS,
      chain: 0,
      chainTicks: 0,
      isCharging: false,
    },
    internal: {
      ...blank.internal,
      waveTicks: 0,
      ticksToDive: 0,
      isFireQueued: false,
      eventCount: 0,
    },
  };
  bringWave(draft);
  return draft;
}

function draftOf(state: AssaultState): AssaultDraft {
  const { boss, drops, powers, chain, chainTicks, isCharging } = state.assault;
  const { waveTicks, ticksToDive, isFireQueued, eventCount } = state.internal;
  // Fields are set one by one, since a spread would make a tick much slower.
  const draft = commonDraftOf(state) as AssaultDraft;
  draft.assault = { boss, drops, powers, chain, chainTicks, isCharging };
  draft.internal.waveTicks = waveTicks;
  draft.internal.ticksToDive = ticksToDive;
  draft.internal.isFireQueued = isFireQueued;
  draft.internal.eventCount = eventCount;
  return draft;
}

const countDown = (ticks: number): number => Math.max(0, ticks - 1);

function runTimers(draft: AssaultDraft): void {
  const { assault, internal } = draft;
  const { spread, pierce, shield } = assault.powers;
  assault.powers = {
    spread: countDown(spread),
    pierce: countDown(pierce),
    shield: countDown(shield),
  };
  if (assault.chainTicks === 0) assault.chain = 0;
  assault.chainTicks = countDown(assault.chainTicks);
  internal.ticksToFire = countDown(internal.ticksToFire);
  draft.safeTicks = countDown(draft.safeTicks);
}

/**
 * An escort keeps its place while the boss lives, so that nothing closes a wall's gap. Raiders also
 * hold off after a lost life, so that the next isn't lost at once.
 */
function advanceWave(draft: AssaultDraft, log: StarWarEvent[]): void {
  const { boss } = draft.assault;
  draft.internal.waveTicks++;
  draft.bombs = draft.bombs.map(flyBomb).filter(({ y }) => y < FIELD_HEIGHT);
  moveRaiders(draft);
  if (boss) advanceBoss(draft, boss, log);
  else if (draft.safeTicks === 0) attack(draft, log);
}

export function tickAssault(state: AssaultState, log: StarWarEvent[] = []): AssaultState {
  const draft = draftOf(state);
  runTimers(draft);
  steerShip(draft, ASSAULT_SHIP_SPEED, ASSAULT_WIDTH);
  if (draft.bannerTicks > 0) draft.bannerTicks--;
  else advanceWave(draft, log);
  moveBullets(draft, log);
  fireIfReady(draft, log);
  catchDrops(draft, log);
  resolveCollisions(draft, log);
  if (draft.enemies.length === 0 && !draft.assault.boss && draft.lives > 0) {
    raiseLevel(draft, log);
    bringWave(draft);
  }
  draft.internal.eventCount += log.length;
  return draft;
}

export function pullTrigger(state: AssaultState, log: StarWarEvent[] = []): AssaultState {
  const draft = draftOf(state);
  draft.internal.isFireQueued = true;
  fireIfReady(draft, log);
  draft.internal.eventCount += log.length;
  return draft;
}
