import type { SnakeEvent, SnakeState } from '@gamelets/core/snake';
import type { Artist, Painter } from '../../boards/canvas/renderer';
import { QUARTER_TURNS } from '../../boards/geometry';
import type { Ghost } from '../../boards/ghost';
import {
  COLORS,
  EYE_ACROSS,
  EYE_BACK,
  HEAD_ANGLES,
  STUNNED,
  createBrushes,
  type Brushes,
  type Color,
  type SnakeScene,
  type SnakeSprite,
} from './brushes';
import { ACROSS, DOWN, jointsOf, sideToward, xOf, yOf } from './sides';
import { createSurface, type Surface, type Tiles } from './surface';

/** How the head is held. Lengths are cells. */
export interface Pose {
  /** Quarter turns from up. */
  turns: number;
  face: number;
  /** How far the pupils are from the middle of the eyes. */
  gazeX: number;
  gazeY: number;
  /** How far the head is ahead of its place. */
  lunge: number;
}

export type PutTile = (cell: number, tile: ImageBitmap) => void;

/** What arrives on demand: the art of the other modes, a rival's ghost, and effects. */
export interface Extras {
  /** Lays what rests on cells, under the snake. */
  putTiles(state: SnakeState, put: PutTile): void;
  /** Takes in a frame before it is drawn, and may change the pose. */
  update(
    state: SnakeState,
    progress: number,
    elapsedMs: number,
    events: readonly SnakeEvent[],
  ): void;
  drawUnderHead(state: SnakeState): void;
  /** True while there is more to come. */
  drawOverHead(state: SnakeState): boolean;
}

/** What the extras draw with. */
export interface Kit {
  readonly scene: SnakeScene;
  readonly brushes: Brushes;
  readonly surface: Surface;
  readonly pose: Pose;
}

export type SnakeArtist = Artist<SnakeState, Color, SnakeSprite, SnakeEvent>;

export function skinOf({ isBlue }: SnakeState): Color {
  return isBlue ? 'snake-blue' : 'snake';
}

/** A game that is lost on time has no crash. */
export function hasCrashed({ outcome, timed }: SnakeState): boolean {
  return outcome === 'lost' && !timed?.reason;
}

/** The body rests on its cells up to the neck. Only the head and the tail's tip glide. */
function tilesOf({ scene, brushes }: Kit, state: SnakeState, extras?: Extras): Tiles {
  const { body, food } = state;
  const tiles: Tiles = new Map();
  const put: PutTile = (cell, tile) => void tiles.set(cell, [...(tiles.get(cell) ?? []), tile]);
  extras?.putTiles(state, put);
  if (food) put(food.cell, brushes.food(food.kind));
  for (let index = scene.isClassic ? 0 : 1; index < body.length; index++) {
    const joints = jointsOf(state, index, 1);
    if (!scene.isClassic) put(body[index], brushes.piece('shadow')(joints));
    put(body[index], brushes.piece(skinOf(state))(joints));
  }
  return tiles;
}

/** One end, reaching from the middle of the body's cell `index`, which is drawn at x and y. */
function drawEnd(
  { scene, brushes, surface }: Kit,
  state: SnakeState,
  index: number,
  x: number,
  y: number,
  side: number,
  reach: number,
): void {
  const { girth, drop, piece } = brushes;
  const skin = skinOf(state);
  const tipX = x + ACROSS[side] * reach;
  const tipY = y + DOWN[side] * reach;
  surface.stamp(index === 1 ? brushes.headShadow : piece('shadow')(0), tipX, tipY);
  if (ACROSS[side]) {
    surface.fill(scene.colors.shadow, Math.min(x, tipX), y + girth, reach, drop);
    surface.fill(scene.colors[skin], Math.min(x, tipX), y - girth, reach, 2 * girth);
  } else {
    surface.fill(scene.colors[skin], x - girth, Math.min(y, tipY), 2 * girth, reach);
  }
  surface.stamp(piece(skin)(0), tipX, tipY);
  surface.stamp(piece(skin)(jointsOf(state, index, 1)), x, y);
}

function drawHead(
  { scene, brushes, surface, pose }: Kit,
  state: SnakeState,
  x: number,
  y: number,
): void {
  const angle = (Math.round((pose.turns * HEAD_ANGLES) / 4) + HEAD_ANGLES) % HEAD_ANGLES;
  const sin = Math.sin((2 * Math.PI * angle) / HEAD_ANGLES);
  const cos = Math.cos((2 * Math.PI * angle) / HEAD_ANGLES);
  const headX = x + sin * pose.lunge;
  const headY = y - cos * pose.lunge;
  surface.stamp(brushes.head(skinOf(state))(pose.face)(angle), headX, headY);
  if (pose.face === STUNNED || scene.images.head) return;
  const eyesX = headX - sin * EYE_BACK + pose.gazeX;
  const eyesY = headY + cos * EYE_BACK + pose.gazeY;
  surface.stamp(brushes.pupil, eyesX - cos * EYE_ACROSS, eyesY - sin * EYE_ACROSS);
  surface.stamp(brushes.pupil, eyesX + cos * EYE_ACROSS, eyesY + sin * EYE_ACROSS);
}

/** Calls `draw` with where the cell `from` is. Across an edge it is beyond the far side too. */
function forEachPlace(
  state: SnakeState,
  from: number,
  to: number,
  draw: (x: number, y: number, side: number) => void,
): void {
  const side = sideToward(state, from, to);
  const x = xOf(state, to) - ACROSS[side];
  const y = yOf(state, to) - DOWN[side];
  draw(x, y, side);
  if (x !== xOf(state, from) || y !== yOf(state, from))
    draw(xOf(state, from), yOf(state, from), side);
}

function createPainter(
  scene: SnakeScene,
  first: SnakeState,
  createExtras?: (kit: Kit) => Extras,
): Painter<SnakeState, SnakeEvent> {
  const surface = createSurface(scene, first);
  const pose = { turns: 0, face: 0, gazeX: 0, gazeY: 0, lunge: 0 };
  const kit = { scene, surface, pose, brushes: createBrushes(scene) };
  const extras = createExtras?.(kit);
  let drawn: SnakeState | undefined;
  let drawnRival: Ghost<SnakeState> | undefined;
  /** The cell that the tail is leaving, while the last step is still being drawn. */
  let vacated: number | undefined;
  let isGliding = false;

  return (state, progress, elapsedMs, events) => {
    const { body } = state;
    const last = body.length - 1;
    const rival = scene.rival?.();
    if (drawn?.body !== body) {
      isGliding = drawn?.body[0] === body[1];
      vacated = isGliding && drawn?.body.at(-2) === body[last] ? drawn.body.at(-1) : undefined;
    }
    if (drawn !== state || drawnRival !== rival) surface.settle(tilesOf(kit, state, extras));
    drawn = state;
    drawnRival = rival;
    const reach = isGliding ? progress : 1;
    pose.turns = QUARTER_TURNS[state.direction];
    pose.face = hasCrashed(state) ? STUNNED : 0;
    extras?.update(state, reach, elapsedMs, events);

    surface.wipe();
    if (!scene.isClassic) {
      if (vacated !== undefined) {
        forEachPlace(state, body[last], vacated, (x, y, side) =>
          drawEnd(kit, state, last, x, y, side, 1 - reach),
        );
      }
      forEachPlace(state, body[1], body[0], (x, y, side) =>
        drawEnd(kit, state, 1, x, y, side, reach),
      );
    }
    extras?.drawUnderHead(state);
    if (!scene.isClassic) {
      forEachPlace(state, body[1], body[0], (x, y, side) =>
        drawHead(kit, state, x + ACROSS[side] * reach, y + DOWN[side] * reach),
      );
    }
    return extras?.drawOverHead(state);
  };
}

export function createArtist(createExtras?: (kit: Kit) => Extras): SnakeArtist {
  return {
    colors: COLORS,
    ground: ['board', 'checker'],
    isGrid: true,
    createPainter(scene) {
      // The ground depends on the edges, which a replay may have otherwise.
      let edges: SnakeState['edges'];
      let painter: Painter<SnakeState, SnakeEvent>;
      return (state, progress, elapsedMs, events) => {
        if (state.edges !== edges) painter = createPainter(scene, state, createExtras);
        edges = state.edges;
        return painter(state, progress, elapsedMs, events);
      };
    },
  };
}
