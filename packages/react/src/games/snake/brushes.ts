import type { SnakeFoodKind, SnakeState } from '@gamelets/core/snake';
import { cached, fillDisc, paintBitmap, type Pen } from '../../boards/canvas/bitmaps';
import type { Scene } from '../../boards/canvas/renderer';
import { FOOD_SHAPES } from './foods';

/** The pictures that a host can replace. The head is drawn facing up. */
export type SnakeSprite = 'head' | SnakeFoodKind;

export const COLORS = [
  'board',
  'checker',
  'shadow',
  'wall',
  'brick',
  'snake',
  'snake-blue',
  'ghost',
  'red',
  'green',
  'blue',
  'white',
  'golden',
  'outline',
] as const;

export type Color = (typeof COLORS)[number];
export type SnakeScene = Scene<Color, SnakeSprite, SnakeState>;

/** A head is painted at this many angles. */
export const HEAD_ANGLES = 16;
/** A face is how wide the mouth is open, from 0 to this, or `STUNNED`. */
export const WIDEST_MOUTH = 3;
export const STUNNED = -1;
/** Where the eyes are on a head that faces up. */
export const EYE_ACROSS = 0.28;
export const EYE_BACK = 0.12;

const BODY_INSET = 0.13;
const SHADOW_DROP = 0.09;
const CLASSIC_WIDTH = 0.94;
const INK = '#14162b';

/** The bitmaps of a scene, each painted when it is first needed. */
export interface Brushes {
  /** Half the body's width, and how far its shadow falls: cells that come to whole pixels. */
  readonly girth: number;
  readonly drop: number;
  /** A square bitmap, by default of one cell. */
  tile(paint: (pen: Pen) => void, cells?: number): ImageBitmap;
  /** One cell of the body, by its colour and then its joints. */
  piece(color: Color): (joints: number) => ImageBitmap;
  food(kind: SnakeFoodKind | 'golden'): ImageBitmap;
  head(skin: Color): (face: number) => (angle: number) => ImageBitmap;
  readonly headShadow: ImageBitmap;
  readonly pupil: ImageBitmap;
}

function paintFood(pen: Pen, scene: SnakeScene, kind: SnakeFoodKind | 'golden'): void {
  const { colors, images, isClassic } = scene;
  const image = kind !== 'golden' && images[kind];
  if (image) return pen.drawImage(image, -0.5, -0.5, 1, 1);
  const shape = new Path2D(FOOD_SHAPES[kind === 'golden' ? 'red' : kind]);
  pen.transform(1 / 22, 0, 0, 1 / 22, -12 / 22, -12 / 22);
  pen.fillStyle = colors[kind];
  pen.fill(shape);
  if (!isClassic) {
    pen.globalCompositeOperation = 'source-atop';
    fillDisc(pen, '#0002', 17, 26, 10);
    fillDisc(pen, '#fffa', 8.5, 12, 1.8);
    pen.globalCompositeOperation = 'source-over';
  }
  pen.strokeStyle = colors.outline;
  pen.lineWidth = 1.3;
  pen.stroke(shape);
}

function paintHead(pen: Pen, skin: string, face: number): void {
  pen.lineWidth = 0.07;
  pen.strokeStyle = '#f43f5e';
  if (face === 0) pen.stroke(new Path2D('M0-.5v-.17l-.07-.09M0-.67l.07-.09'));
  const gape = Math.max(0, face / WIDEST_MOUTH);
  fillDisc(pen, skin, 0, 0.08, 0.48);
  fillDisc(pen, skin, 0, -0.16 - 0.1 * gape, 0.39 + 0.12 * gape);
  if (gape) {
    pen.fillStyle = '#5c1230';
    pen.beginPath();
    pen.ellipse(0, -0.38, 0.26 + 0.12 * gape, 0.29 * gape, 0, 0, 2 * Math.PI);
    pen.fill();
    fillDisc(pen, '#f43f5e', 0, -0.34, 0.14 * gape);
  }
  pen.strokeStyle = INK;
  for (const x of [-EYE_ACROSS, EYE_ACROSS]) {
    if (!gape) fillDisc(pen, '#0005', x / 2, -0.38, 0.04);
    fillDisc(pen, skin, x, EYE_BACK, 0.28);
    fillDisc(pen, '#fff', x, EYE_BACK, 0.21);
    if (face === STUNNED) pen.stroke(new Path2D(`M${x - 0.1} .02l.2.2m0-.2l-.2.2`));
  }
}

export function createBrushes(scene: SnakeScene): Brushes {
  const { colors, images, isClassic } = scene;
  const size = Math.ceil(scene.scale);
  const inset = Math.round(BODY_INSET * size) / size;
  const girth = 0.5 - inset;
  const drop = Math.min(inset, Math.round(SHADOW_DROP * size) / size);
  const tile: Brushes['tile'] = (paint, cells = 1) => paintBitmap(size, cells, cells, paint);

  function paintPiece(pen: Pen, color: Color, joints: number): void {
    pen.fillStyle = colors[color];
    if (isClassic) return pen.fillRect(-0.5, -0.5, CLASSIC_WIDTH, CLASSIC_WIDTH);
    if (color === 'shadow') pen.translate(0, drop);
    pen.arc(0, 0, girth, 0, 2 * Math.PI);
    for (let side = 0; side < 4; side++) {
      if (joints & (1 << side)) pen.rect(-girth, -0.5, 2 * girth, 0.5);
      pen.rotate(Math.PI / 2);
    }
    pen.fill();
  }

  function paintTurnedHead(pen: Pen, skin: Color, face: number, angle: number): void {
    pen.rotate((2 * Math.PI * angle) / HEAD_ANGLES);
    if (images.head) pen.drawImage(images.head, -0.6, -0.6, 1.2, 1.2);
    else paintHead(pen, colors[skin], face);
  }

  return {
    girth,
    drop,
    tile,
    piece: cached((color) => cached((joints) => tile((pen) => paintPiece(pen, color, joints)))),
    food: cached((kind) => tile((pen) => paintFood(pen, scene, kind))),
    head: cached((skin) =>
      cached((face) =>
        cached((angle) => tile((pen) => paintTurnedHead(pen, skin, face, angle), 1.7)),
      ),
    ),
    headShadow: tile((pen) => fillDisc(pen, colors.shadow, 0, drop, 0.5), 1.3),
    pupil: tile((pen) => fillDisc(pen, INK, 0, 0, 0.12), 0.3),
  };
}
