import type { SnakeState } from '@gamelets/core/snake';
import { cached, fillDisc, type Pen } from '../../boards/canvas/bitmaps';
import type { Kit, PutTile } from './artist';
import { jointsOf, xOf, yOf } from './sides';

/** What rush, maze and a challenge add to the board. */
export interface ModeArt {
  readonly wall: ImageBitmap;
  putTiles(state: SnakeState, put: PutTile): void;
  drawGolden(state: SnakeState): void;
}

const GHOST_OPACITY = 0.35;
const DIAL_RADIUS = 0.66;
/** With this share of its time left, the golden apple's dial turns red. */
const LAST_CALL = 0.3;

export function createModeArt({ scene, brushes, surface }: Kit): ModeArt {
  const { colors, isClassic } = scene;

  function paintWall(pen: Pen): void {
    const block = (color: string, top: number, height: number): void => {
      pen.fillStyle = color;
      pen.beginPath();
      pen.roundRect(-0.47, top, 0.94, height, isClassic ? 0 : 0.16);
      pen.fill();
    };
    block(colors.brick, -0.47, 0.94);
    if (!isClassic) {
      block('#0005', -0.47, 0.94);
      block(colors.brick, -0.47, 0.78);
    }
    // Mortar tells a wall from the snake, which may be of the same colour.
    pen.strokeStyle = isClassic ? colors.board : '#0005';
    pen.lineWidth = isClassic ? 0.1 : 0.05;
    pen.stroke(new Path2D('M-.45-.2h.9M-.45.07h.9M0-.45v.25M-.2-.2v.27M.2-.2v.27M0 .07v.3'));
  }

  function paintDial(pen: Pen, share: number): void {
    const ring = (color: string, width: number, turn: number): void => {
      pen.strokeStyle = color;
      pen.lineWidth = width;
      pen.beginPath();
      pen.arc(0, 0, DIAL_RADIUS, -Math.PI / 2, (2 * turn - 0.5) * Math.PI);
      pen.stroke();
    };
    pen.globalAlpha = isClassic ? 0 : 0.25;
    fillDisc(pen, colors.golden, 0, 0, DIAL_RADIUS);
    pen.globalAlpha = 1;
    ring(colors.outline, 0.2, share);
    ring(share > LAST_CALL ? colors.golden : colors.red, 0.12, share);
  }

  const wall = brushes.tile(paintWall);
  const dial = cached((share: number) => brushes.tile((pen) => paintDial(pen, share), 1.6));
  const ghostAt = cached((opacity: number) => ({
    piece: cached((joints: number) =>
      brushes.tile((pen) => {
        pen.globalAlpha = GHOST_OPACITY * opacity;
        pen.drawImage(brushes.piece('ghost')(joints), -0.5, -0.5, 1, 1);
      }),
    ),
    eyes: brushes.tile((pen) => {
      pen.globalAlpha = opacity;
      for (const x of [-0.16, 0.16]) fillDisc(pen, colors.ghost, x, -0.04, 0.09);
    }),
  }));

  return {
    wall,
    putTiles({ walls, extraFood, golden }, put) {
      const rival = scene.rival?.();
      if (rival?.opacity) {
        const [{ state }, { piece, eyes }] = [rival, ghostAt(rival.opacity)];
        state.body.forEach((cell, index) => put(cell, piece(jointsOf(state, index, 0))));
        put(state.body[0], eyes);
      }
      walls?.forEach((cell) => put(cell, wall));
      extraFood?.forEach(({ cell, kind }) => put(cell, brushes.food(kind)));
      if (golden) put(golden.cell, brushes.food('golden'));
    },
    drawGolden(state) {
      const { golden } = state;
      if (!golden) return;
      const [x, y] = [xOf(state, golden.cell), yOf(state, golden.cell)];
      surface.stamp(dial(golden.stepsLeft / golden.steps), x, y);
      surface.stamp(brushes.food('golden'), x, y);
    },
  };
}
