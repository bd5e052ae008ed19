import type { SnakeFoodKind, SnakeState } from '@gamelets/core/snake';
import type { Artist, Painter, Scene } from '../../frame/canvas/renderer';
import { QUARTER_TURNS, placeOf } from '../../frame/geometry';
import { FOOD_SHAPES } from './foods';

/** The pictures that a host can replace. The head is drawn facing up. */
export type SnakeSprite = 'head' | SnakeFoodKind;

const COLORS = [
  'board',
  'checker',
  'wall',
  'snake',
  'snake-blue',
  'red',
  'green',
  'blue',
  'white',
  'outline',
] as const;
type SnakeScene = Scene<(typeof COLORS)[number], SnakeSprite>;

/** A place in cells, or a step between two. */
type Vector = readonly [x: number, y: number];
type Region = readonly [left: number, top: number, right: number, bottom: number];

const BODY_WIDTH = 0.74;
const SHADOW_DROP = 0.09;
/** Up to this length the regions round the two ends overlap, and are drawn as one. */
const SHORT_LENGTH = 5;

/**
 * The first `share` of the way from a cell to its neighbour, as pairs of centres. Across an edge
 * there are two pairs: one leaving the board, and one entering it.
 */
function link(state: SnakeState, from: number, to: number, share = 1): [Vector, Vector][] {
  const [x, y] = placeOf(state, from);
  const [toX, toY] = placeOf(state, to);
  const [dx, dy] = [toX - x, toY - y].map((gap) => (Math.abs(gap) > 1 ? -Math.sign(gap) : gap));
  const pair = (left: number, top: number): [Vector, Vector] => [
    [left + 0.5, top + 0.5],
    [left + 0.5 + dx * share, top + 0.5 + dy * share],
  ];
  return x + dx === toX && y + dy === toY ? [pair(x, y)] : [pair(x, y), pair(toX - dx, toY - dy)];
}

function drawBoard({ context, colors }: SnakeScene, state: SnakeState, region: Region): void {
  const [left, top, right, bottom] = region;
  context.fillStyle = colors.board;
  context.fillRect(left, top, right - left, bottom - top);
  context.fillStyle = colors.checker;
  for (let y = top; y < bottom; y++) {
    for (let x = left + ((left + y) & 1); x < right; x += 2) context.fillRect(x, y, 1, 1);
  }
  if (state.edges === 'walls') {
    context.strokeStyle = colors.wall;
    context.lineWidth = 0.3;
    context.strokeRect(0, 0, state.columns, state.rows);
  }
}

function drawFood(
  { context, colors, images }: SnakeScene,
  [x, y]: Vector,
  kind: SnakeFoodKind,
): void {
  const image = images[kind];
  if (image) return context.drawImage(image, x, y, 1, 1);
  const shape = new Path2D(FOOD_SHAPES[kind]);
  context.save();
  context.transform(1 / 22, 0, 0, 1 / 22, x - 1 / 22, y - 1 / 22);
  context.fillStyle = colors[kind];
  context.strokeStyle = colors.outline;
  context.lineWidth = 1.5;
  context.fill(shape);
  context.stroke(shape);
  context.restore();
}

function drawHead(
  { context, images }: SnakeScene,
  state: SnakeState,
  [x, y]: Vector,
  skin: string,
): void {
  const disc = (color: string, discX: number, discY: number, radius: number): void => {
    context.fillStyle = color;
    context.beginPath();
    context.arc(discX, discY, radius, 0, 2 * Math.PI);
    context.fill();
  };
  context.save();
  context.translate(x, y);
  context.rotate((QUARTER_TURNS[state.direction] * Math.PI) / 2);
  if (images.head) {
    context.drawImage(images.head, -0.6, -0.6, 1.2, 1.2);
  } else {
    context.fillStyle = '#f43f5e';
    context.fillRect(-0.05, -0.74, 0.1, 0.3);
    disc(skin, 0, -0.14, 0.4);
    disc(skin, 0, 0.08, 0.5);
    for (const side of [-0.25, 0.25]) {
      disc('#fff', side, 0.02, 0.2);
      context.fillStyle = '#14162b';
      if (state.outcome === 'lost') context.fillRect(side - 0.14, -0.02, 0.28, 0.08);
      else disc('#14162b', side, -0.04, 0.11);
    }
  }
  context.restore();
}

function createPainter(scene: SnakeScene): Painter<SnakeState> {
  const { context, colors, scale, isClassic } = scene;
  let drawn: SnakeState | undefined;
  /** The cell that the tail is leaving, while the last step is still being drawn. */
  let vacated: number | undefined;
  let isGliding = false;

  function drawRegion(state: SnakeState, region: Region, progress: number): void {
    const { body, food } = state;
    const [left, top, right, bottom] = region;
    const isNear = (cell: number): boolean => {
      const [x, y] = placeOf(state, cell);
      return x >= left - 1 && x <= right && y >= top - 1 && y <= bottom;
    };
    const skin = colors[state.isBlue ? 'snake-blue' : 'snake'];
    context.save();
    context.scale(scale, scale);
    context.beginPath();
    context.rect(left, top, right - left, bottom - top);
    context.clip();
    context.lineCap = context.lineJoin = 'round';
    drawBoard(scene, state, region);
    if (food && isNear(food.cell)) drawFood(scene, placeOf(state, food.cell), food.kind);

    if (isClassic) {
      context.fillStyle = skin;
      for (const cell of body)
        if (isNear(cell)) context.fillRect(...placeOf(state, cell), 0.94, 0.94);
    } else {
      const neck = link(state, body[1], body[0], progress);
      const links = [...neck];
      body.forEach((cell, index) => {
        const isShown = index > 1 && (isNear(cell) || isNear(body[index - 1]));
        if (isShown) links.push(...link(state, cell, body[index - 1]));
      });
      if (vacated !== undefined)
        links.push(...link(state, body[body.length - 1], vacated, 1 - progress));
      context.lineWidth = BODY_WIDTH;
      for (const drop of [SHADOW_DROP, 0]) {
        context.strokeStyle = drop ? '#0003' : skin;
        context.beginPath();
        for (const [from, to] of links) {
          context.moveTo(from[0], from[1] + drop);
          context.lineTo(to[0], to[1] + drop);
        }
        context.stroke();
      }
      if (isNear(body[0]) || isNear(body[1]))
        for (const [, tip] of neck) drawHead(scene, state, tip, skin);
    }
    context.restore();
  }

  function around(state: SnakeState, cells: readonly number[]): Region {
    const places = cells.map((cell) => placeOf(state, cell));
    const xs = places.map(([x]) => x);
    const ys = places.map(([, y]) => y);
    return [Math.min(...xs) - 1, Math.min(...ys) - 1, Math.max(...xs) + 2, Math.max(...ys) + 2];
  }

  // Between meals only the two ends move, so only they are drawn again.
  return (state, progress) => {
    const before = drawn;
    const { body } = state;
    const tail = body[body.length - 1];
    const lastVacated = vacated;
    const hasStepped = before?.body !== body;
    if (hasStepped) {
      isGliding = before?.body[0] === body[1];
      vacated = isGliding && before?.body.at(-2) === tail ? before.body.at(-1) : undefined;
    }
    drawn = state;

    const isPatch =
      before?.food === state.food &&
      before.outcome === state.outcome &&
      (isGliding || !hasStepped) &&
      Number.isInteger(scale);
    const front = body.slice(0, hasStepped ? 3 : 2);
    const back = [tail, vacated ?? tail, lastVacated ?? tail];
    const ends = body.length > SHORT_LENGTH ? [front, back] : [[...front, ...back]];
    const regions: Region[] = isPatch
      ? ends.map((cells) => around(state, cells))
      : [[0, 0, state.columns, state.rows]];
    for (const region of regions) drawRegion(state, region, isGliding ? progress : 1);
  };
}

export const SNAKE_ARTIST: Artist<SnakeState, (typeof COLORS)[number], SnakeSprite> = {
  colors: COLORS,
  isGrid: true,
  createPainter,
};
