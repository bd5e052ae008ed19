import type { StarWarEvent, StarWarState } from '@gamelets/core/star-war';
import { GUN_OFFSET_X, SHIP_HEIGHT } from '@gamelets/core/internal/games/star-war/field';
import { createTimeline, timePassed, type Effect } from '../../../boards/effects/timeline';
import type { CreateEffects } from '../artist';
import { createStamp, type Color } from '../brushes';
import { POWER_COLORS, paintGlow } from '../glows';
import { createAlarm } from './alarm';
import { createBursts } from './bursts';

/** Nothing flashes more than three times a second. */
const MIN_FLASH_GAP_MS = 340;
const FLASH_MS = 140;
const RING_MS = 380;
const DEBRIS_MS = 650;
const POINTS_MS = 800;
const WARP_MS = 950;
const SHAKE_MS = 380;
const SHAKE_REACH = 16;
const RECOIL_MS = 120;
const RECOIL_REACH = 4;
const MUZZLE_FADE_MS = 80;
const BLAST_SIZES = { drone: 60, fighter: 66, commander: 76, saucer: 110, boss: 260, ship: 170 };

export const createEffects: CreateEffects = (scene, width) => {
  const { context, colors, scale, isStill, isClassic } = scene;
  const bursts = createBursts(scene, width);
  const drawAlarm = createAlarm(scene);
  const under = createTimeline();
  const over = createTimeline();
  const stampMuzzle = createStamp(scene, 40, 52, (pen) => {
    paintGlow(pen, scene, 'bullet', 20);
    pen.fillStyle = isClassic ? colors.bullet : colors.star;
    pen.fill(new Path2D('M0-22 3-6 10-9 4 2H-4L-10-9-3-6z'));
  });
  let shown: StarWarState;
  let shownShipX = 0;
  let sinceFlashMs = Infinity;
  let sinceShotMs = Infinity;
  let hasMoreUnder = false;

  function flash(x: number, y: number, size: number): void {
    if (sinceFlashMs < MIN_FLASH_GAP_MS) return;
    sinceFlashMs = 0;
    over.add(FLASH_MS, bursts.flash(x, y, size));
  }

  function ring(color: Color, x: number, y: number, size: number): void {
    over.add(RING_MS, bursts.ring(color, x, y, size));
  }

  function explode(kind: keyof typeof BLAST_SIZES, x: number, y: number): void {
    const size = BLAST_SIZES[kind];
    over.add(DEBRIS_MS + size, bursts.debris(kind, x, y, size, Math.round(size / 5)));
    if (!isClassic) ring(kind, x, y, 0.8 * size);
    flash(x, y, 0.8 * size);
  }

  const shake: Effect = (age) => {
    const reach = SHAKE_REACH * scale * (1 - age) ** 2;
    context.translate(
      Math.round(reach * Math.cos(24 * age)),
      Math.round(reach * Math.sin(17 * age)),
    );
  };

  function answer(event: StarWarEvent): void {
    const { ship, enemies } = shown;
    switch (event.type) {
      case 'fire':
        sinceShotMs = 0;
        break;
      case 'hit':
        over.add(RING_MS, bursts.debris(event.kind, event.x, event.y, 36, 8));
        flash(event.x, event.y, 34);
        break;
      case 'kill':
        explode(event.kind, event.x, event.y);
        if (event.points > 1) over.add(POINTS_MS, bursts.points(event.points, event.x, event.y));
        if (event.kind === 'boss' && !isStill) under.add(SHAKE_MS, shake);
        break;
      case 'lifeLost':
        explode('ship', ship.x, ship.y);
        over.add(DEBRIS_MS, bursts.debris('bomb', ship.x + 1, ship.y, 130, 44));
        if (!isStill) under.add(SHAKE_MS, shake);
        break;
      case 'levelUp':
        under.add(WARP_MS, bursts.warp);
        break;
      case 'enemyFire':
        ring('bomb', event.x, event.y, 30);
        break;
      case 'charge':
        for (const { x, y } of enemies) ring('bomb', x, y, 70);
        break;
      case 'powerUp':
        ring(POWER_COLORS[event.power], ship.x, ship.y, 130);
        break;
      case 'shielded':
        ring('shield', ship.x, ship.y, 100);
        over.add(RING_MS, bursts.debris('shield', ship.x, ship.y - SHIP_HEIGHT, 50, 8));
    }
  }

  /** The gun fires four times a second, so its flame stays lit from one shot to the next. */
  function drawMuzzles(): void {
    const opacity = (MIN_FLASH_GAP_MS + MUZZLE_FADE_MS - sinceShotMs) / MUZZLE_FADE_MS;
    if (opacity <= 0 || shown.outcome !== 'playing') return;
    const y = shown.ship.y - SHIP_HEIGHT / 2;
    const zoom = isStill ? 0.8 : 1 - (0.35 * sinceShotMs) / MIN_FLASH_GAP_MS;
    if (shown.mode === 'assault') return stampMuzzle(shownShipX, y, opacity, zoom);
    stampMuzzle(shownShipX - GUN_OFFSET_X, y, opacity, zoom);
    stampMuzzle(shownShipX + GUN_OFFSET_X, y, opacity, zoom);
  }

  return {
    begin(state, elapsedMs, events, shipX) {
      const passedMs = timePassed(shown, state, elapsedMs);
      under.advance(passedMs);
      over.advance(passedMs);
      sinceFlashMs += passedMs;
      sinceShotMs += passedMs;
      shown = state;
      shownShipX = shipX;
      events.forEach(answer);
      drawAlarm(state, elapsedMs);
      hasMoreUnder = under.draw();
    },
    recoil: () => (isStill ? 0 : RECOIL_REACH * Math.max(0, 1 - sinceShotMs / RECOIL_MS)),
    end() {
      drawMuzzles();
      const hasMoreOver = over.draw();
      if (hasMoreUnder) context.resetTransform();
      return hasMoreUnder || hasMoreOver;
    },
  };
};
