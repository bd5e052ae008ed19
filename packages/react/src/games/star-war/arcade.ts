import { bombSpeed } from '@gamelets/core/internal/games/star-war/arcade';
import { SAUCER_HEIGHT, SAUCER_WIDTH } from '@gamelets/core/internal/games/star-war/field';
import type { Layer, ModeArt } from './artist';
import { createShapeStamp, type StarWarScene } from './brushes';
import { createBubble } from './bubble';
import { CLASSIC_ART, createFleetLayer } from './fleet';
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

function createLayer(scene: StarWarScene): Layer {
  const stampSaucer = createShapeStamp(scene, 'saucer', SAUCER);
  const stampBomb = createShapeStamp(scene, 'bomb', BOMB);
  const stampBlock = createShapeStamp(scene, 'shield', SHIELD_BLOCK);
  const drawBubble = createBubble(scene);
  const drawFleet = createFleetLayer(scene);

  return (state, lag, elapsedMs, shipX) => {
    const { shields, bombs, saucer, ship, safeTicks, level, outcome } = state;
    for (const { x, y } of shields) stampBlock(x, y);
    for (const { x, y } of bombs) stampBomb(x, y - bombSpeed(level) * lag);
    if (saucer) stampSaucer(saucer.x - saucer.speed * lag, saucer.y);
    if (outcome === 'playing') drawBubble(shipX, ship.y, safeTicks);
    drawFleet(state, lag, elapsedMs, shipX);
  };
}

/** Adds shields, bombs, the saucer and the ship's safe time. */
export const ARCADE_ART: ModeArt = { ...CLASSIC_ART, createLayer };
