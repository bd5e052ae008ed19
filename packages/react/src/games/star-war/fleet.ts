import type { StarWarEnemy, StarWarState } from '@gamelets/core/star-war';
import {
  BULLET_RADIUS,
  BULLET_SPEED,
  ENEMY_HEIGHT,
  ENEMY_WIDTH,
  FIELD_WIDTH,
  SAFETY_LINE_Y,
  SHIP_SPEED,
} from '@gamelets/core/internal/games/star-war/field';
import { cached, paintBitmap, type Pen } from '../../boards/canvas/bitmaps';
import type { Layer, ModeArt } from './artist';
import { createStamp, paintShape, type Stamp, type StarWarScene } from './brushes';
import { SHIPS } from './shapes';

/** The fleet is drawn easing into each step: this much of the way is left after a millisecond. */
const FLEET_EASING = 0.98;
const BULLET_TRAIL = 18;
/** Keeps bullets visible on a phone. */
const MIN_BULLET_RADIUS_CSS_PX = 1.3;
const DASH_LENGTH = 6;
const LINE_WIDTH = 5;

export function paintSafetyLine(pen: Pen, color: string): void {
  pen.fillStyle = color;
  for (let x = 0; x < FIELD_WIDTH; x += 2 * DASH_LENGTH) {
    pen.fillRect(x, SAFETY_LINE_Y - LINE_WIDTH / 2, DASH_LENGTH, LINE_WIDTH);
  }
}

function createBulletStamp(scene: StarWarScene): Stamp {
  const least = (MIN_BULLET_RADIUS_CSS_PX * FIELD_WIDTH) / (scene.context.canvas.clientWidth || 1);
  const radius = Math.max(BULLET_RADIUS, Math.min(least, 3 * BULLET_RADIUS));
  const trail = scene.isClassic ? 0 : BULLET_TRAIL;
  return createStamp(scene, 2 * radius, 2 * (radius + trail), (pen) => {
    pen.fillStyle = scene.colors.bullet;
    pen.roundRect(-radius, -radius, 2 * radius, 2 * radius + trail, radius);
    pen.fill();
  });
}

/** A fleet moves as one, so it is one stamp until a ship goes. It is placed by its first ship. */
function createFleetStamp(
  scene: StarWarScene,
  enemies: readonly StarWarEnemy[],
  bitmapOf: (kind: StarWarEnemy['kind']) => ImageBitmap,
): Stamp {
  const { scale } = scene;
  const [first] = enemies;
  const xs = enemies.map(({ x }) => x);
  const [left, right] = [Math.min(...xs), Math.max(...xs)];
  const width = right - left + ENEMY_WIDTH + 2 / scale;
  const height = enemies[enemies.length - 1].y - first.y + ENEMY_HEIGHT + 2 / scale;
  const stamp = createStamp(scene, width, height, (pen) => {
    pen.resetTransform();
    for (const { kind, x, y } of enemies) {
      pen.drawImage(
        bitmapOf(kind),
        Math.round((x - left) * scale),
        Math.round((y - first.y) * scale),
      );
    }
  });
  const [dx, dy] = [left - first.x + (width - ENEMY_WIDTH) / 2, (height - ENEMY_HEIGHT) / 2];
  return (x, y) => stamp(x + dx, y + dy);
}

/** The fleet and the bullets of classic and arcade mode. */
export function createFleetLayer(scene: StarWarScene): Layer {
  const glides = !scene.isClassic && !scene.isStill;
  const stampBullet = createBulletStamp(scene);
  const bitmapOf = cached((kind: StarWarEnemy['kind']) =>
    paintBitmap(scene.scale, ENEMY_WIDTH, ENEMY_HEIGHT, (pen) =>
      paintShape(pen, scene, kind, SHIPS[kind]),
    ),
  );
  let drawn: StarWarState['enemies'] = [];
  let stampFleet: Stamp;
  let lagX = 0;
  let lagY = 0;

  return ({ mode, enemies, bullets, bannerTicks }, lag, elapsedMs) => {
    // Assault's state comes here until its own art takes over, and raiders are not in rows.
    if (mode === 'assault') return;
    const [first] = enemies;
    if (first && enemies !== drawn) {
      const isSame =
        enemies.length === drawn.length && enemies.every(({ id }, at) => id === drawn[at].id);
      if (!isSame) stampFleet = createFleetStamp(scene, enemies, bitmapOf);
      const before = glides && elapsedMs && !bannerTicks && drawn.find(({ id }) => id === first.id);
      lagX = before ? lagX + first.x - before.x : 0;
      lagY = before ? lagY + first.y - before.y : 0;
      drawn = enemies;
    }
    lagX *= FLEET_EASING ** elapsedMs;
    lagY *= FLEET_EASING ** elapsedMs;
    if (first) stampFleet(first.x - lagX, first.y - lagY);
    for (const { x, y } of bullets) stampBullet(x, y + BULLET_SPEED * lag);
  };
}

export const CLASSIC_ART: ModeArt = {
  width: FIELD_WIDTH,
  shipSpeed: SHIP_SPEED,
  paintScenery: (pen, { colors }) => paintSafetyLine(pen, colors.line),
  createLayer: createFleetLayer,
};
