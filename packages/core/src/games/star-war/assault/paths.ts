import type { StarWarEnemy, StarWarPoint } from '../pieces';
import { ASSAULT_SHIP_Y, ASSAULT_WIDTH } from './field';

type Curve = readonly [number, number, number, number];

/** A cubic Bézier curve with whole control points, which every engine computes alike. */
export interface Path {
  readonly xs: Curve;
  readonly ys: Curve;
  readonly ticks: number;
}

/** Ways into the formation from the left, all well above the ship: a start and two bends. */
export const ENTRIES = [
  { xs: [420, -250, 500], ys: [-40, 750, 700] },
  { xs: [-40, 700, 800], ys: [660, 700, 450] },
  { xs: [-40, 1150, 300], ys: [80, 300, 800] },
  { xs: [-40, 300, 700], ys: [260, 850, 600] },
];
const ENTRY_TICKS = 200;
const RETURN_TICKS = 70;
const ABOVE_FIELD_Y = -40;

/** A dive peels off away from the ship, then swings past it and hooks back. */
const DIVES: Record<StarWarEnemy['kind'], { peel: number; hook: number }> = {
  drone: { peel: 280, hook: 0 },
  fighter: { peel: 320, hook: 300 },
  commander: { peel: 120, hook: -260 },
};
const DIVE_CLIMB = 220;
const DIVE_BEND_Y = 500;

const SWAY_TICKS = 260;

/** The curve is read by index, since destructuring it for every raider slows a tick. */
function along(curve: Curve, done: number, total: number): number {
  const left = total - done;
  const sum =
    left * left * (curve[0] * left + 3 * curve[1] * done) +
    done * done * (3 * curve[2] * left + curve[3] * done);
  return Math.floor(sum / (total * total * total));
}

/** Where a path is after some ticks. It goes on past its end. */
export function pointOn({ xs, ys, ticks }: Path, done: number): StarWarPoint {
  return { x: along(xs, done, ticks), y: along(ys, done, ticks) };
}

/** An easy swing between `-reach` and `reach`. */
export function sway(waveTicks: number, reach: number): number {
  const done = Math.abs((waveTicks % (2 * SWAY_TICKS)) - SWAY_TICKS);
  return along([-reach, -reach, reach, reach], done, SWAY_TICKS);
}

export function entryPath(entry: number, isMirrored: boolean, slot: StarWarPoint): Path {
  const { xs, ys } = ENTRIES[entry];
  const [a, b, c] = xs.map((x) => (isMirrored ? ASSAULT_WIDTH - x : x));
  return { xs: [a, b, c, slot.x], ys: [ys[0], ys[1], ys[2], slot.y], ticks: ENTRY_TICKS };
}

/** From where an enemy is to where the ship is now. A dive never steers again. */
export function divePath({ kind, x, y }: StarWarEnemy, shipX: number, ticks: number): Path {
  const { peel, hook } = DIVES[kind];
  const side = x < shipX ? 1 : -1;
  const inSight = (bend: number): number => Math.max(0, Math.min(ASSAULT_WIDTH, bend));
  return {
    xs: [x, inSight(x - side * peel), inSight(shipX + side * hook), shipX],
    ys: [y, y - DIVE_CLIMB, DIVE_BEND_Y, ASSAULT_SHIP_Y],
    ticks,
  };
}

export function returnPath({ x, y }: StarWarPoint): Path {
  return { xs: [x, x, x, x], ys: [ABOVE_FIELD_Y, y, y, y], ticks: RETURN_TICKS };
}
