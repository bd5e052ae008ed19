import type { StarWarState } from '@gamelets/core/star-war';
import { bombSpeed } from '#core/games/star-war/arcade';
import {
  BULLET_RADIUS,
  BULLET_SPEED,
  FIELD_HEIGHT,
  FIELD_WIDTH,
  SAFETY_LINE_Y,
  SHIP_SPEED,
} from '#core/games/star-war/field';
import type { Artist, Painter, Scene } from '../../shell/canvas/mount';
import { blastsBetween, type Blast } from './blasts';
import { SHAPES, paintShape, type Shape } from './shapes';
import { createStars } from './stars';

/** The pictures that a host can replace. */
export type StarWarSprite = Exclude<Shape, 'bomb' | 'shield'>;

type Color = Shape | 'sky' | 'glow' | 'star' | 'line' | 'bullet';

const BLAST_MS = 600;
const SPARKS = 14;
/** The golden angle, in radians, which spreads any number of sparks evenly. */
const SPARK_TURN = 2.4;
const FLEET_GLIDE_MS = 100;
const BULLET_TRAIL = 18;
const MIN_BULLET_RADIUS_CSS_PX = 1.3;

function createPainter(scene: Scene<Color, Shape>): Painter<StarWarState> {
  const { context, colors, images, scale, isClassic, isStill } = scene;
  const bulletRadius = Math.max(
    BULLET_RADIUS,
    (MIN_BULLET_RADIUS_CSS_PX * FIELD_WIDTH) / context.canvas.clientWidth,
  );
  const sheets: { [Name in Shape | 'sky']?: OffscreenCanvas } = {};
  let drawn: StarWarState | undefined;
  let blasts: Blast[] = [];
  /** The last steps of the ship and the fleet, and how much of the fleet's is still to be drawn. */
  let shipStep = 0;
  let fleetStep = [0, 0];
  let fleetLag = 0;

  /** Paints once, about the origin, so that each frame only copies whole pixels. */
  function createSheet(
    width: number,
    height: number,
    paint: (pen: OffscreenCanvasRenderingContext2D) => void,
  ): OffscreenCanvas {
    const left = Math.ceil((width * scale) / 2);
    const top = Math.ceil((height * scale) / 2);
    const sheet = new OffscreenCanvas(2 * left, 2 * top);
    const pen = sheet.getContext('2d') as OffscreenCanvasRenderingContext2D;
    pen.transform(scale, 0, 0, scale, left, top);
    paint(pen);
    return sheet;
  }

  function stamp(shape: Shape, x: number, y: number): void {
    const [width, height] = SHAPES[shape];
    const image = images[shape];
    const sheet = (sheets[shape] ??= createSheet(width, height, (pen) =>
      image
        ? pen.drawImage(image, -width / 2, -height / 2, width, height)
        : paintShape(pen, shape, colors),
    ));
    context.drawImage(
      sheet,
      Math.round(x * scale) - sheet.width / 2,
      Math.round(y * scale) - sheet.height / 2,
    );
  }

  /** A disc, or with a trail a capsule. One too small to look round is drawn as a square. */
  function disc(x: number, y: number, radius: number, trail = 0): void {
    const box = [
      (x - radius) * scale,
      (y - radius) * scale,
      2 * radius * scale,
      (2 * radius + trail) * scale,
    ] as const;
    if (radius * scale < 1) return context.fillRect(...box);
    context.beginPath();
    context.roundRect(...box, FIELD_WIDTH);
    context.fill();
  }

  const sky = createSheet(FIELD_WIDTH, FIELD_HEIGHT, (pen) => {
    const glow = pen.createRadialGradient(0, 1500, 900, 0, 1500, 1800);
    glow.addColorStop(0, colors.glow);
    glow.addColorStop(1, colors.sky);
    pen.fillStyle = glow;
    pen.fillRect(-FIELD_WIDTH, -FIELD_WIDTH, 2 * FIELD_WIDTH, 2 * FIELD_WIDTH);
    pen.fillStyle = colors.line;
    for (let x = -FIELD_WIDTH / 2; x < FIELD_WIDTH / 2; x += 12) {
      pen.fillRect(x, SAFETY_LINE_Y - FIELD_HEIGHT / 2 - 2.5, 6, 5);
    }
  });
  const flyStars = createStars(disc);

  function drawBlast({ kind, x, y, points, age = 0 }: Blast): void {
    const size = kind === 'ship' ? 2.5 : 1;
    const spread = size * (isStill ? 0.6 : Math.sqrt(age));
    context.globalAlpha = 1 - age * age;
    for (let spark = SPARKS; spark--;) {
      const angle = x + spark * SPARK_TURN;
      context.fillStyle = colors[spark % 2 ? kind : 'bullet'];
      disc(
        x + Math.cos(angle) * spread * spark * 5,
        y + Math.sin(angle) * spread * spark * 5,
        (size * (1 - age) * 60) / (spark + 3),
      );
    }
    if (points) context.fillText(`+${points}`, (x - 40) * scale, (y - 30) * scale);
  }
  context.font = `700 ${48 * scale}px system-ui`;

  function notice(before: StarWarState, state: StarWarState): void {
    blasts.push(...blastsBetween(before, state));
    shipStep = Math.sign(state.ship.x - before.ship.x) * SHIP_SPEED;
    const [{ id, x, y }] = state.enemies;
    const was = before.enemies.find((enemy) => enemy.id === id);
    if (was && (was.x !== x || was.y !== y) && !(isClassic || isStill || state.bannerTicks)) {
      fleetStep = [x - was.x, y - was.y];
      fleetLag = 1;
    }
  }

  return (state, progress, elapsedMs) => {
    const { ship, saucer, safeTicks, outcome } = state;
    if (drawn && drawn !== state) {
      // A state that comes with no time passing is a jump, as in a replay, unless it is the end.
      if (elapsedMs || outcome === 'lost') notice(drawn, state);
      else blasts = [];
    }
    drawn = state;
    fleetLag = Math.max(0, fleetLag - elapsedMs / FLEET_GLIDE_MS);
    // Everything is drawn this much of a tick behind, on its way to where it is.
    const lag = 1 - progress;
    const shipX = ship.x - shipStep * lag;

    context.drawImage(sky, 0, 0);
    context.fillStyle = colors.star;
    flyStars(isStill ? 0 : elapsedMs);
    for (const { x, y } of state.shields) stamp('shield', x, y);
    for (const { x, y } of state.bombs) stamp('bomb', x, y - bombSpeed(state.level) * lag);
    for (const { kind, x, y } of state.enemies) {
      stamp(kind, x - fleetStep[0] * fleetLag, y - fleetStep[1] * fleetLag);
    }
    if (saucer) stamp('saucer', saucer.x - saucer.speed * lag, saucer.y);
    context.fillStyle = colors.bullet;
    for (const { x, y } of state.bullets) {
      disc(x, y + BULLET_SPEED * lag, bulletRadius, isClassic ? 0 : BULLET_TRAIL);
    }
    if (outcome === 'playing') {
      stamp('ship', shipX, ship.y);
      context.fillStyle = colors.shield;
      context.globalAlpha = Math.min(0.4, safeTicks / 150);
      if (safeTicks) disc(shipX, ship.y, 50);
    }
    blasts = blasts.filter((blast) => (blast.age = (blast.age ?? 0) + elapsedMs / BLAST_MS) < 1);
    blasts.forEach(drawBlast);
    context.globalAlpha = 1;
    return blasts.length > 0;
  };
}

export const STAR_WAR_ARTIST: Artist<StarWarState, Color, Shape> = {
  colors: [
    'ship',
    'drone',
    'fighter',
    'commander',
    'saucer',
    'bomb',
    'shield',
    'sky',
    'glow',
    'star',
    'line',
    'bullet',
  ],
  createPainter,
};
