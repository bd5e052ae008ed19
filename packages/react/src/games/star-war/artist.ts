import type { StarWarState } from '@gamelets/core/star-war';
import {
  BULLET_RADIUS,
  BULLET_SPEED,
  FIELD_WIDTH,
  SHIP_SPEED,
} from '@gamelets/core/internal/games/star-war/field';
import type { Artist, Painter } from '../../frame/canvas/renderer';
import {
  COLORS,
  createShapeStamp,
  fillDisc,
  type Color,
  type Stamp,
  type StarWarScene,
} from './brushes';
import { SHIPS } from './shapes';
import { createSky } from './sky';

/** Something that was destroyed, and how far its explosion has come, from 0 to 1. */
export type Blast = [color: Color, x: number, y: number, age: number];

/**
 * Draws more under the ships, `lag` of a tick behind `state`. `before` is the state last drawn,
 * if play led from there.
 */
export type Layer = (
  state: StarWarState,
  lag: number,
  blasts: Blast[],
  before?: StarWarState,
) => void;

const BLAST_MS = 700;
const SPARKS = 18;
/** The golden angle, in radians, which spreads any number of sparks evenly. */
const SPARK_TURN = 2.4;
/** The fleet is drawn easing into each step: this much of the way is left after a millisecond. */
const FLEET_EASING = 0.98;
const BULLET_TRAIL = 18;
/** Keeps bullets visible on a phone. */
const MIN_BULLET_RADIUS_CSS_PX = 1.3;

function drawBlast(scene: StarWarScene, [color, x, y, age]: Blast): void {
  const size = color === 'ship' ? 10 : 5;
  const spread = size * (scene.isStill ? 0.5 : Math.sqrt(age));
  for (let spark = SPARKS; spark--;) {
    const angle = x + spark * SPARK_TURN;
    scene.context.fillStyle = scene.colors[(['bullet', 'bomb', color] as const)[spark % 3]];
    fillDisc(
      scene,
      x + Math.cos(angle) * spread * spark,
      y + Math.sin(angle) * spread * spark,
      (24 * size * (1 - age)) / (spark + 7),
    );
  }
}

export function createPainter(scene: StarWarScene, drawLayer?: Layer): Painter<StarWarState> {
  const { context, colors, isClassic, isStill } = scene;
  const bulletRadius = Math.max(
    BULLET_RADIUS,
    (MIN_BULLET_RADIUS_CSS_PX * FIELD_WIDTH) / context.canvas.clientWidth,
  );
  const drawSky = createSky(scene);
  const stamps: { [Name in Color]?: Stamp } = {};
  const stampOf = (name: keyof typeof SHIPS): Stamp =>
    (stamps[name] ??= createShapeStamp(scene, name, SHIPS[name]));
  let drawn: StarWarState | undefined;
  let blasts: Blast[] = [];
  let shipStep = 0;
  let fleetLagX = 0;
  let fleetLagY = 0;

  function noticeChanges(before: StarWarState, { enemies, ship, ...after }: StarWarState): void {
    shipStep = Math.sign(ship.x - before.ship.x) * SHIP_SPEED;
    if (after.lives < before.lives) blasts.push(['ship', ship.x, ship.y, 0]);
    if (enemies === before.enemies) return;
    const isNewFleet = after.bannerTicks > before.bannerTicks;
    for (const { id, kind, x, y } of before.enemies) {
      const survivor = !isNewFleet && enemies.find((enemy) => enemy.id === id);
      if (!survivor && after.score > before.score) blasts.push([kind, x, y, 0]);
      if (survivor === enemies[0] && !isClassic && !isStill) {
        fleetLagX += survivor.x - x;
        fleetLagY += survivor.y - y;
      }
    }
  }

  return (state, progress, elapsedMs) => {
    const { ship, enemies, bullets, outcome } = state;
    // Another state with no time passing is a jump, as in a replay, unless it is the end.
    const before = elapsedMs || outcome === 'lost' ? drawn : undefined;
    if (state !== drawn) {
      if (before) noticeChanges(before, state);
      else blasts = [];
    }
    drawn = state;
    const lag = 1 - progress;
    fleetLagX *= FLEET_EASING ** elapsedMs;
    fleetLagY *= FLEET_EASING ** elapsedMs;

    drawSky(isStill ? 0 : elapsedMs);
    drawLayer?.(state, lag, blasts, before);
    for (const { kind, x, y } of enemies) stampOf(kind)(x - fleetLagX, y - fleetLagY);
    context.fillStyle = colors.bullet;
    for (const { x, y } of bullets) {
      fillDisc(scene, x, y + BULLET_SPEED * lag, bulletRadius, isClassic ? 0 : BULLET_TRAIL);
    }
    if (outcome !== 'lost') stampOf('ship')(ship.x - shipStep * lag, ship.y);
    blasts = blasts.filter((blast) => (blast[3] += elapsedMs / BLAST_MS) < 1);
    for (const blast of blasts) drawBlast(scene, blast);
    return blasts.length > 0;
  };
}

export const CLASSIC_ARTIST: Artist<StarWarState, Color, Color> = { colors: COLORS, createPainter };
