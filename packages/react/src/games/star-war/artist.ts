import type { StarWarEvent, StarWarState } from '@gamelets/core/star-war';
import type { Pen } from '../../boards/canvas/bitmaps';
import type { Artist } from '../../boards/canvas/renderer';
import { COLORS, createShapeStamp, type Color, type StarWarScene } from './brushes';
import { SHIPS } from './shapes';
import { createSky } from './sky';

/** Draws all but the sky and the ship, `lag` of a tick behind `state`. The ship is at `shipX`. */
export type Layer = (state: StarWarState, lag: number, elapsedMs: number, shipX: number) => void;

/** What differs from one mode's picture to the next. */
export interface ModeArt {
  readonly width: number;
  readonly shipSpeed: number;
  /** Paints what never moves, in the field's units. */
  paintScenery(pen: Pen, scene: StarWarScene): void;
  createLayer(scene: StarWarScene): Layer;
}

/** What answers the events. It arrives on demand. */
export interface Effects {
  /** Takes in a frame and draws what lies on the sky. It may shift the context, to shake the rest. */
  begin(
    state: StarWarState,
    elapsedMs: number,
    events: readonly StarWarEvent[],
    shipX: number,
  ): void;
  /** How far the ship is kicked back by its gun. */
  recoil(): number;
  /** Draws what lies over the ships. True while there is more to come. */
  end(): boolean;
}

export type CreateEffects = (scene: StarWarScene, width: number) => Effects;

const GHOST_OPACITY = 0.35;

export function createArtist(
  art: ModeArt,
  createEffects?: CreateEffects,
): Artist<StarWarState, Color, Color, StarWarEvent> {
  return {
    colors: COLORS,
    ground: ['sky', 'glow'],
    createPainter(scene) {
      const drawSky = createSky(scene, art.width, art.paintScenery);
      const drawLayer = art.createLayer(scene);
      const stampShip = createShapeStamp(scene, 'ship', SHIPS.ship);
      const effects = createEffects?.(scene, art.width);
      let drawn: StarWarState | undefined;
      let shipStep = 0;

      return (state, progress, elapsedMs, events) => {
        const { ship, lives } = state;
        if (drawn && drawn !== state) {
          shipStep = elapsedMs && Math.sign(ship.x - drawn.ship.x) * art.shipSpeed;
        }
        drawn = state;
        const lag = 1 - progress;
        const shipX = ship.x - shipStep * lag;
        const rival = scene.rival?.();

        drawSky(scene.isStill ? 0 : elapsedMs);
        effects?.begin(state, elapsedMs, events, shipX);
        if (rival) stampShip(rival.state.ship.x, rival.state.ship.y, GHOST_OPACITY * rival.opacity);
        drawLayer(state, lag, elapsedMs, shipX);
        if (lives > 0) stampShip(shipX, ship.y + (effects?.recoil() ?? 0));
        return effects?.end();
      };
    },
  };
}
