import type { SlidingPuzzleState as State } from '@gamelets/core/sliding-puzzle';
import { showEffects } from '../../boards/effects/puzzle-effects';
import { along, cssPoint, VECTORS, type Scene } from '../../boards/effects/scene';
import { placeOf } from '../../boards/geometry';
import type { SlidingPuzzleTypes } from './types';
import { TILE } from './Tile';

export { TileHint } from './TileHint';

/** When a tile reaches its square: a little before its glide in the stylesheet ends. */
const LANDING_MS = 110;
/** The missing tile has settled by the time that the stylesheet fades the lines. */
const ARRIVAL_MS = 420;

function centreOf(state: State, cell: number): { x: number; y: number } {
  const [column, row] = placeOf(state, cell);
  return { x: (column + 0.5) * TILE, y: (row + 0.5) * TILE };
}

/** Scales a tile that is at home about its centre. */
function pulse(scene: Scene, state: State, tile: number, scale: number[], duration: number): void {
  const { x, y } = centreOf(state, state.tiles.indexOf(tile));
  const origin = cssPoint(x, y);
  scene.move(scene.board.querySelector(`[data-tile="${tile}"]`), {
    keyframes: { scale, transformOrigin: [origin, origin] },
    delay: LANDING_MS,
    duration,
  });
}

function clickHome(scene: Scene, state: State, tile: number): void {
  pulse(scene, state, tile, [1, 0.93, 1.015, 1], 260);
  const style = { fill: '#ffffff59', stroke: '#fff', strokeWidth: '4' };
  scene.mark(
    { ...centreOf(state, tile - 1), side: TILE - 6, cornerRadius: 8, style },
    { keyframes: { opacity: [1, 0] }, delay: LANDING_MS, duration: 400 },
  );
}

export const animateBoard = showEffects<SlidingPuzzleTypes>({
  onEvents(scene, events, state) {
    if (scene.isClassic) return;
    // A tile may have come home and left again in one step.
    const home = events.filter(({ tile }) => state.tiles[tile - 1] === tile);
    for (const tile of new Set(home.map((event) => event.tile))) clickHome(scene, state, tile);
    if (state.outcome === 'won') pulse(scene, state, 0, [0.3, 1.08, 0.98, 1], ARRIVAL_MS);
  },
  onBlocked(scene, direction) {
    const translate = direction
      ? along(VECTORS[direction], [0, 6, -1.5, 0])
      : along(VECTORS.right, [0, 3, -3, 2, 0]);
    scene.move(scene.board, { keyframes: { translate }, duration: 240 });
  },
});
