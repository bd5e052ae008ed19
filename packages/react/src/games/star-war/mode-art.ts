// Fetched for a mode other than classic.
import { bombSpeed } from '@gamelets/core/internal/games/star-war/arcade';
import { SAUCER_HEIGHT, SAUCER_WIDTH } from '@gamelets/core/internal/games/star-war/field';
import { CLASSIC_ARTIST, createPainter, type Layer } from './artist';
import { createShapeStamp, fillDisc, type StarWarScene } from './brushes';
import type { Shape } from './shapes';

const SAUCER: Shape = [
  SAUCER_WIDTH,
  SAUCER_HEIGHT,
  'M0-16q14 0 16 12 20 3 20 9T0 16',
  'M0 2h34v7H0M0-13q11 0 12 10H0',
  'M4 3h6v5H4M19 3h6v5h-6',
];
const BOMB: Shape = [18, 44, 'M0-22l4 6v6l5-4V1L0 10', '', 'M0-8l3 6-3 6'];
/** A little larger than a block, so that neighbours join up. */
const SHIELD_BLOCK: Shape = [20, 20, 'M0-10h6l4 4V6l-4 4H0'];

const BUBBLE_RADIUS = 52;
const BUBBLE_OPACITY = 0.4;
/** The bubble fades over this many ticks, as a warning, and never blinks. */
const BUBBLE_FADE_TICKS = 60;
const POINTS_HEIGHT = 52;

function createLayer(scene: StarWarScene): Layer {
  const { context, colors, scale } = scene;
  const stampSaucer = createShapeStamp(scene, 'saucer', SAUCER);
  const stampBomb = createShapeStamp(scene, 'bomb', BOMB);
  const stampBlock = createShapeStamp(scene, 'shield', SHIELD_BLOCK);
  let wonPoints = 0;
  context.font = `700 ${POINTS_HEIGHT * scale}px ${getComputedStyle(context.canvas).fontFamily}`;
  context.textAlign = 'center';

  return (
    { shields, bombs, saucer, ship, safeTicks, score, level, outcome },
    lag,
    blasts,
    before,
  ) => {
    for (const { x, y } of shields) stampBlock(x, y);
    for (const { x, y } of bombs) stampBomb(x, y - bombSpeed(level) * lag);
    if (saucer) {
      stampSaucer(saucer.x - saucer.speed * lag, saucer.y);
    } else if (before?.saucer && score - before.score >= before.saucer.points) {
      wonPoints = before.saucer.points;
      blasts.push(['saucer', before.saucer.x, before.saucer.y, 0]);
    }
    context.fillStyle = colors.star;
    for (const [color, x, y] of blasts) {
      if (color === 'saucer')
        context.fillText(`+${wonPoints}`, x * scale, (y - SAUCER_HEIGHT) * scale);
    }
    if (safeTicks > 0 && outcome === 'playing') {
      context.fillStyle = colors.shield;
      context.globalAlpha = BUBBLE_OPACITY * Math.min(1, safeTicks / BUBBLE_FADE_TICKS);
      fillDisc(scene, ship.x, ship.y, BUBBLE_RADIUS);
      context.globalAlpha = 1;
    }
  };
}

/** Adds shields, bombs, the saucer and the ship's safe time. */
export const ARCADE_ARTIST: typeof CLASSIC_ARTIST = {
  ...CLASSIC_ARTIST,
  createPainter: (scene) => createPainter(scene, createLayer(scene)),
};
