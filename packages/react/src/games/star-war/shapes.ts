/** A size in pixels of the field, then path data for the right half, about the centre. */
type Drawing = readonly [
  width: number,
  height: number,
  hull: string,
  panels?: string,
  lights?: string,
];

/** Each name is also that of the hull's colour. */
export const SHAPES = {
  ship: [
    64,
    56,
    'M0-28q6 6 7 22l3 2v-20h4v23l18 14v11l-20-5-4 3H0',
    'M0-15q5 5 4 16L0 4M14 6l14 10v3l-14-4',
    'M0 22h6l-3 6H0',
  ],
  drone: [
    50,
    40,
    'M0-14q13 0 15 10l3-14 7 6V8l-8 12-2-13q-4 8-15 8',
    'M0-8a8 8 0 010 16',
    'M0-4a4 4 0 010 8',
  ],
  fighter: [
    50,
    40,
    'M0-12l6-8 3 11 16-10-3 21-5 10-2-11-8 6-7 13',
    'M0-8h6L0 14M12-4l9-7-2 10',
    'M0-5h3L0 8',
  ],
  commander: [
    50,
    40,
    'M0-20l5 9 8-8 1 10 11 4V9l-5 11-3-12-6 3-3 7H0',
    'M0-3l17-3-4 13H0',
    'M3 1l10-3-2 6H4',
  ],
  saucer: [
    72,
    32,
    'M0-16q14 0 16 12 20 3 20 9T0 16',
    'M0 2h34v7H0M0-13q11 0 12 10H0',
    'M4 3h6v5H4M19 3h6v5h-6',
  ],
  bomb: [16, 40, 'M0-20l8 19q0 8-8 8'],
  shield: [18, 18, 'M0-9h6l3 3V6L6 9H0'],
} satisfies Record<string, Drawing>;

export type Shape = keyof typeof SHAPES;

/** Paints a shape about the origin: a side in the light, and its mirror image in the shade. */
export function paintShape(
  pen: OffscreenCanvasRenderingContext2D,
  shape: Shape,
  colors: Readonly<Record<Shape | 'bullet', string>>,
): void {
  const [, , hull, panels, lights]: Drawing = SHAPES[shape];
  const fill = (color: string, path?: string): void => {
    pen.fillStyle = color;
    pen.fill(new Path2D(path));
  };
  for (const shade of ['#0000', '#0003']) {
    fill(colors[shape], hull);
    fill(shade, hull);
    fill('#013b', panels);
    fill(colors.bullet, lights);
    pen.scale(-1, 1);
  }
}
