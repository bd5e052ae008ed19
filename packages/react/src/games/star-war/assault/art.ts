import {
  ASSAULT_SHIP_SPEED,
  ASSAULT_WIDTH,
  DROP_SPEED,
} from '@gamelets/core/internal/games/star-war/assault/field';
import { isAssault } from '@gamelets/core/internal/games/star-war/assault/draft';
import { FIELD_HEIGHT } from '@gamelets/core/internal/games/star-war/field';
import { cached, fillDisc, type Pen } from '../../../boards/canvas/bitmaps';
import type { Layer, ModeArt } from '../artist';
import { createStamp, type Color, type Stamp, type StarWarScene } from '../brushes';
import { createBubble } from '../bubble';
import { paintGlow } from '../glows';
import { createBoss } from './boss';
import { createDropStamps } from './drops';
import { createGauges } from './gauges';
import { createRaiders } from './raiders';

const PLANET_RADIUS = 1100;
const PLANET_HEIGHT = 62;
const PLANET_TOP = FIELD_HEIGHT - PLANET_HEIGHT;

/** Far clouds, and under the ship the air round a planet, where a thumb can rest. */
function paintScenery(pen: Pen, scene: StarWarScene): void {
  const { colors, isClassic, scale } = scene;
  if (isClassic) return;
  const clouds = [
    ['commander', 610, 250, 420],
    ['fighter', 70, 560, 380],
  ] as const;
  for (const [color, x, y, radius] of clouds) {
    pen.save();
    pen.translate(x, y);
    pen.globalAlpha = 0.14;
    paintGlow(pen, scene, color, radius);
    pen.restore();
  }
  pen.shadowColor = colors.fighter;
  pen.shadowBlur = 46 * scale;
  fillDisc(pen, colors.fighter, ASSAULT_WIDTH / 2, PLANET_TOP + PLANET_RADIUS, PLANET_RADIUS);
}

/** The planet itself is drawn over the stars. */
function paintPlanet(pen: Pen, { colors }: StarWarScene): void {
  const y = PLANET_RADIUS - PLANET_HEIGHT / 2 + 4;
  const ground = (pen.fillStyle = pen.createRadialGradient(
    0,
    y,
    PLANET_RADIUS - 50,
    0,
    y,
    PLANET_RADIUS,
  ));
  ground.addColorStop(0, colors.sky);
  ground.addColorStop(1, colors.glow);
  pen.arc(0, y, PLANET_RADIUS, 0, 2 * Math.PI);
  pen.fill();
}

/** A bolt of light, slanted by how far it drifts a tick. */
function createBolts(scene: StarWarScene, color: Color, length: number): (dx: number) => Stamp {
  return cached((dx) =>
    createStamp(scene, 44, 2 * length + 16, (pen) => {
      pen.rotate(dx / 8);
      const trail = (pen.fillStyle = pen.createLinearGradient(0, -4, 0, length));
      trail.addColorStop(0, scene.isClassic ? scene.colors[color] : scene.colors.star);
      trail.addColorStop(0.3, scene.colors[color]);
      trail.addColorStop(1, `color-mix(in srgb, ${scene.colors[color]} 0%, transparent)`);
      pen.roundRect(-4, -6, 8, scene.isClassic ? 14 : length + 6, 4);
      pen.fill();
    }),
  );
}

function createLayer(scene: StarWarScene): Layer {
  const { colors, isClassic } = scene;
  const drawRaiders = createRaiders(scene);
  const drawBoss = createBoss(scene);
  const drawBubble = createBubble(scene);
  const dropOf = createDropStamps(scene);
  const drawGauges = createGauges(scene, dropOf);
  const plainBolt = createBolts(scene, 'bullet', 38);
  const piercingBolt = createBolts(scene, 'fighter', 70);
  const stampPlanet = createStamp(scene, ASSAULT_WIDTH, PLANET_HEIGHT + 4, (pen) =>
    paintPlanet(pen, scene),
  );
  const stampBomb = createStamp(scene, 44, 44, (pen) => {
    paintGlow(pen, scene, 'bomb', 22);
    fillDisc(pen, colors.bomb, 0, 0, 9);
    fillDisc(pen, colors.star, 0, 0, 4.5);
  });
  const stampExhaust = createStamp(scene, 28, 72, (pen) => {
    pen.scale(1, 2.4);
    paintGlow(pen, scene, 'saucer', 14);
    paintGlow(pen, scene, 'bullet', 8);
  });

  return (state, lag, elapsedMs, shipX) => {
    if (!isAssault(state)) return;
    const { ship, bullets, bombs, safeTicks, lives, assault } = state;
    const bolt = assault.powers.pierce > 0 ? piercingBolt : plainBolt;
    if (!isClassic) stampPlanet(ASSAULT_WIDTH / 2, PLANET_TOP + PLANET_HEIGHT / 2);
    for (const { x, y, dx, dy } of bullets) bolt(dx)(x - dx * lag, y - dy * lag);
    if (assault.boss) drawBoss(assault.boss);
    drawRaiders(state, lag, elapsedMs);
    for (const { x, y, power } of assault.drops) dropOf(power)(x, y - DROP_SPEED * lag);
    drawGauges(assault);
    for (const { x, y, dx, dy } of bombs) stampBomb(x - dx * lag, y - dy * lag);
    if (lives === 0) return;
    if (!isClassic) stampExhaust(shipX, ship.y + 32);
    drawBubble(shipX, ship.y, Math.max(safeTicks, assault.powers.shield));
  };
}

export const ASSAULT_ART: ModeArt = {
  width: ASSAULT_WIDTH,
  shipSpeed: ASSAULT_SHIP_SPEED,
  paintScenery,
  createLayer,
};
