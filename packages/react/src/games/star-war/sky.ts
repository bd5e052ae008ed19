import { FIELD_HEIGHT } from '@gamelets/core/internal/games/star-war/field';
import { roll, seedDice } from '@gamelets/core/internal/random';
import { fillDisc, paintBitmap, type Pen } from '../../boards/canvas/bitmaps';
import type { StarWarScene } from './brushes';

const STAR_COUNT = 200;
const DEPTH_PER_MS = 0.01;
/** A star that flies straight at the viewer would otherwise fill the screen. */
const NEAREST_DEPTH = 20;
/** Stars cross about a pixel in this time, so they are drawn again no sooner. */
const STAR_FRAME_MS = 60;
/** Below this many pixels across, a star is a square, which is quicker. */
const MIN_ROUND_STAR_PX = 3;
const CENTRE_Y = FIELD_HEIGHT / 2;

/** Its place from the field's centre and its radius are seen divided by its depth. */
interface Star {
  readonly across: number;
  readonly down: number;
  readonly radius: number;
  readonly depth: number;
}

/** The backdrop, the mode's scenery and the stars, which fly on by the time that each call is given. */
export function createSky(
  scene: StarWarScene,
  width: number,
  paintScenery: (pen: Pen, scene: StarWarScene) => void,
): (elapsedMs: number) => void {
  const { context, colors, scale, isSeeThrough } = scene;
  const centreX = width / 2;
  const paintBackdrop = (pen: Pen): void => {
    const glow = (pen.fillStyle = pen.createRadialGradient(0, 1500, 900, 0, 1500, 1800));
    glow.addColorStop(0, colors.glow);
    glow.addColorStop(1, colors.sky);
    pen.fillRect(-width, -FIELD_HEIGHT, 2 * width, 2 * FIELD_HEIGHT);
    pen.translate(-centreX, -CENTRE_Y);
    paintScenery(pen, scene);
  };
  const backdrop = paintBitmap(scale, width, FIELD_HEIGHT, paintBackdrop, isSeeThrough);
  const sheet = new OffscreenCanvas(backdrop.width, backdrop.height);
  const pen = sheet.getContext('2d', { alpha: isSeeThrough }) as Pen;

  // Seeded, so that the sky doesn't flicker while the window is resized.
  const dice = seedDice('');
  let flown = 0;
  let unshownMs = 0;
  function createStar(): Star {
    const depth = 100 + roll(dice, 100);
    const across = (roll(dice, width) - centreX) * depth;
    const down = (roll(dice, FIELD_HEIGHT) - CENTRE_Y) * depth;
    return { across, down, radius: 50 + roll(dice, 150), depth: flown + depth };
  }
  const stars = Array.from({ length: STAR_COUNT }, createStar);

  function drawStar(star: Star, index: number): void {
    const depth = star.depth - flown;
    const x = centreX + star.across / depth;
    const y = CENTRE_Y + star.down / depth;
    const radius = (star.radius / depth) * scale;
    if (depth <= NEAREST_DEPTH || x < 0 || x > width || y < 0 || y > FIELD_HEIGHT) {
      stars[index] = createStar();
    } else if (2 * radius < MIN_ROUND_STAR_PX) {
      pen.fillRect(x * scale - radius, y * scale - radius, 2 * radius, 2 * radius);
    } else {
      fillDisc(pen, colors.star, x * scale, y * scale, radius);
    }
  }

  function drawSheet(): void {
    flown += unshownMs * DEPTH_PER_MS;
    unshownMs = 0;
    if (isSeeThrough) pen.clearRect(0, 0, sheet.width, sheet.height);
    pen.drawImage(backdrop, 0, 0);
    pen.fillStyle = colors.star;
    stars.forEach(drawStar);
  }

  drawSheet();
  return (elapsedMs) => {
    unshownMs += elapsedMs;
    if (unshownMs >= STAR_FRAME_MS) drawSheet();
    if (isSeeThrough) context.clearRect(0, 0, sheet.width, sheet.height);
    context.drawImage(sheet, 0, 0);
  };
}
