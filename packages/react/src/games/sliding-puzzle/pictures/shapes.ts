// Shapes for pictures on a 100×100 square. All run clockwise, so that those which overlap in one
// layer leave no holes.

/** One colour of a picture, as an SVG fill and path. */
export type Layer = readonly [fill: string, path: string];
type Point = readonly [x: number, y: number];

const CURVE_SEGMENTS = 10;

/** Rounded, so that every engine writes the same path. */
function at(x: number, y: number): string {
  return `${Number(x.toFixed(2))} ${Number(y.toFixed(2))}`;
}

export function paint(fill: string, ...paths: string[]): Layer {
  return [fill, paths.join('')];
}

export function rect(x: number, y: number, width: number, height: number): string {
  return `M${at(x, y)}h${width}v${height}h${-width}z`;
}

export function ellipse(x: number, y: number, across: number, down: number, degrees = 0): string {
  const angle = (degrees * Math.PI) / 180;
  const [dx, dy] = [across * Math.cos(angle), across * Math.sin(angle)];
  const half = `A${at(across, down)} ${degrees} 0 1 `;
  return `M${at(x - dx, y - dy)}${half}${at(x + dx, y + dy)}${half}${at(x - dx, y - dy)}z`;
}

export function circle(x: number, y: number, radius: number): string {
  return ellipse(x, y, radius, radius);
}

export function dots(radius: number, ...centres: Point[]): string {
  return centres.map(([x, y]) => circle(x, y, radius)).join('');
}

/** `waist` is how far out the notches lie, as a share of the radius. */
export function star(x: number, y: number, radius: number, points = 5, waist = 0.45): string {
  const corners = Array.from({ length: points * 2 }, (_, index) => {
    const angle = (index * Math.PI) / points;
    const reach = index % 2 ? radius * waist : radius;
    return at(x + reach * Math.sin(angle), y - reach * Math.cos(angle));
  });
  return `M${corners.join('L')}z`;
}

export function sparkle(x: number, y: number, radius: number): string {
  return star(x, y, radius, 4, 0.3);
}

/** A ring of round petals. */
export function blossom(x: number, y: number, radius: number, petals = 5): string {
  return Array.from({ length: petals }, (_, index) => {
    const angle = (2 * index * Math.PI) / petals;
    const reach = radius * 0.56;
    return circle(x + reach * Math.sin(angle), y - reach * Math.cos(angle), radius - reach);
  }).join('');
}

/** An offset of `length`, square to the way from one point to another. */
function sideways([x1, y1]: Point, [x2, y2]: Point, length: number): Point {
  const scale = length / Math.hypot(x2 - x1, y2 - y1);
  return [(y2 - y1) * scale, (x1 - x2) * scale];
}

/** Pointed at both ends. */
export function leaf(width: number, from: Point, to: Point): string {
  const [dx, dy] = sideways(from, to, width);
  const [x, y] = [(from[0] + to[0]) / 2, (from[1] + to[1]) / 2];
  return `M${at(...from)}Q${at(x + dx, y + dy)} ${at(...to)}Q${at(x - dx, y - dy)} ${at(...from)}z`;
}

/** A line through points, with round ends. */
export function line(width: number, ...points: Point[]): string {
  const cap = `A${at(width / 2, width / 2)} 0 0 1 `;
  const segments = points.slice(1).map(([x2, y2], index) => {
    const [x1, y1] = points[index];
    const [dx, dy] = sideways([x1, y1], [x2, y2], width / 2);
    const out = `M${at(x1 + dx, y1 + dy)}L${at(x2 + dx, y2 + dy)}${cap}${at(x2 - dx, y2 - dy)}`;
    return `${out}L${at(x1 - dx, y1 - dy)}${cap}${at(x1 + dx, y1 + dy)}z`;
  });
  return segments.join('');
}

/** A line that bends toward `pull` on its way. */
export function curve(width: number, from: Point, pull: Point, to: Point): string {
  const points = Array.from({ length: CURVE_SEGMENTS + 1 }, (_, index): Point => {
    const t = index / CURVE_SEGMENTS;
    const mix = (axis: 0 | 1): number =>
      (1 - t) ** 2 * from[axis] + 2 * t * (1 - t) * pull[axis] + t ** 2 * to[axis];
    return [mix(0), mix(1)];
  });
  return line(width, ...points);
}

/** A door or a window with a round top. */
export function arch(x: number, y: number, width: number, height: number): string {
  const radius = width / 2;
  return `M${at(x, y + height)}V${y + radius}a${at(radius, radius)} 0 0 1 ${width} 0V${y + height}z`;
}

/** A cloud with a flat base, whose left end is at the point given. */
export function cloud(x: number, y: number, width: number): string {
  const unit = width / 10;
  const puff = (radius: number, dx: number, dy: number): string =>
    `a${at(radius * unit, radius * unit)} 0 0 1 ${at(dx * unit, dy * unit)}`;
  return `M${at(x, y)}${puff(1.6, 2, -2.2)}${puff(2.6, 5, -0.6)}${puff(2.1, 3, 2.8)}z`;
}
