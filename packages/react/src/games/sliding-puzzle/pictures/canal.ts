import {
  arch,
  blossom,
  circle,
  cloud,
  curve,
  dots,
  ellipse,
  leaf,
  line,
  paint,
  rect,
  type Layer,
} from './shapes';

const INK = '#2b3157';
const WHITE = '#fffaf0';
const RED = '#e04b45';
const GOLD = '#ffc93c';
const GREEN = '#3d9b63';

/** A row of framed windows, each with four panes. */
function windows(glass: string, y: number, ...lefts: number[]): Layer[] {
  return [
    paint(WHITE, ...lefts.map((x) => rect(x, y, 5, 7))),
    paint(glass, ...lefts.map((x) => rect(x + 0.6, y + 0.6, 3.8, 5.8))),
    paint(WHITE, ...lefts.map((x) => rect(x + 2.3, y, 0.4, 7) + rect(x, y + 3, 5, 0.4))),
  ];
}

function tulip(x: number, y: number): string {
  return `M${x - 2.4} ${y}l1.4 1.4 1-1.8 1 1.8 1.4-1.4v3a2.4 2.4 0 0 1-4.8 0z`;
}

/** Gabled houses along a canal, on a spring morning. */
export const CANAL: readonly Layer[] = [
  // Sky, sun and clouds
  paint('#9fdcf2', rect(0, 0, 100, 100)),
  paint('#c6ecf5', 'M0 26q50-18 100 4v40H0z'),
  paint('#fff0b3', circle(10, 10, 8.5)),
  paint(GOLD, circle(10, 10, 6)),
  paint(WHITE, cloud(11, 17, 17), cloud(84, 9, 14)),
  // Swallows
  paint(
    INK,
    'M28 6q3-2 4.5 1 2-3 5-1.5-3.5 0-5 3.5Q31 6 28 6zM33 13q2-1 3 .7 1.3-2 3.3-1-2.3 0-3.3 2.3-1-2-3-2z',
  ),
  // Kite
  paint(INK, curve(0.3, [70, 13], [66, 18], [62, 17])),
  paint(RED, 'M73 2l4 6-7 6-1.5-8.5z', dots(0.8, [67.5, 15.7], [64, 17.2])),
  paint(GOLD, 'M73 2l-.8 4.7L77 8zM68.5 5.5l3.7 1.2L70 14z'),
  // Windmill
  paint('#8a5a44', 'M85 30h10l4 40H81z'),
  paint(INK, arch(85, 23, 10, 8), rect(81, 50, 19, 1.2), arch(88, 42, 4, 6)),
  paint(WHITE, 'M88 25l-7-7 3-3 7 7zM92 25l7-7 3 3-7 7zM92 29l7 7-3 3-7-7zM88 29l-7 7-3-3 7-7z'),
  paint('#5c3a2e', line(0.8, [81, 18], [99, 36]), line(0.8, [99, 18], [81, 36])),
  paint(RED, circle(90, 27, 1.6), arch(87, 58, 6, 12)),
  // Red house, with a stepped gable
  paint(RED, 'M0 70V36h3v-4h3v-4h2v-4h6v4h2v4h3v4h2v34z'),
  paint(WHITE, circle(11, 33, 2.8)),
  paint(INK, circle(11, 33, 2), arch(4, 58, 6, 12)),
  paint(
    '#b8352f',
    rect(2, 38, 4, 1),
    rect(15, 39.5, 4, 1),
    rect(8, 54.5, 3, 1),
    rect(14, 65, 4, 1),
  ),
  ...windows(INK, 43, 4, 12.5),
  paint(GREEN, line(1.8, [4, 51], [9, 51]), line(1.8, [12.5, 51], [17.5, 51])),
  paint(
    '#ffd9ec',
    dots(0.7, [4.5, 50.5], [6.5, 51], [8.5, 50.5], [13, 50.5], [15, 51], [17, 50.5]),
  ),
  ...windows(GOLD, 56, 12.5),
  // Yellow bakery, with a bell gable and an awning
  paint('#f9b93e', 'M21 70V35q5-1 5-8a5 5.5 0 0 1 10 0q0 7 5 8v35z'),
  paint(GREEN, rect(26, 29, 10, 7)),
  ...windows(INK, 29, 28.5),
  ...windows('#58b7d8', 42, 24, 33),
  paint(INK, rect(23.5, 58, 15, 9)),
  paint('#e9a15b', ellipse(27.5, 65, 2.8, 1.6), ellipse(34, 65, 2.8, 1.6)),
  paint('#a8652f', ...[26.5, 28, 33, 34.5].map((x) => line(0.4, [x, 65.3], [x + 0.7, 64.2]))),
  paint(WHITE, 'M24 53h14l2.5 6h-19z'),
  paint(RED, 'M24 53h2.8l-1.5 6h-3.8zM29.6 53h2.8l.5 6h-3.8zM35.2 53H38l2.5 6h-3.8z'),
  // Clock tower
  paint('#f6e3c5', rect(43, 21, 14, 20)),
  paint('#2a8f8a', 'M41.5 21q7-4 8.5-15 1.5 11 8.5 15z', rect(41, 39, 20, 31)),
  paint(GOLD, line(0.5, [50, 7], [50, 2]), 'M50 2l5 1.5L50 5z', circle(50, 30, 5.4)),
  paint(WHITE, circle(50, 30, 4.4), rect(41, 38, 20, 1.5), arch(46, 57, 9, 13)),
  paint(INK, line(0.7, [50, 26.8], [50, 30], [52.3, 31.3])),
  paint('#ffe9a8', arch(43.5, 43, 3.5, 9), arch(48.75, 43, 3.5, 9), arch(54, 43, 3.5, 9)),
  paint('#8a5a44', arch(47, 58, 7, 12)),
  paint(GOLD, dots(0.5, [49.5, 65], [51.5, 65]), rect(50.35, 58, 0.3, 12)),
  // Pink house, with a cat at its window
  paint('#f59ab0', 'M61 70V37l10-12 10 12v33z'),
  paint('#6a4a9c', line(2, [61, 37], [71, 24.5], [81, 37]), arch(64, 43, 14, 12)),
  paint(WHITE, 'M71 31l2.5 3.5L71 38l-2.5-3.5z', rect(63, 55, 16, 1.2)),
  paint(
    '#ffb04a',
    curve(1, [73, 54.4], [77, 54.4], [75.7, 50.5]),
    'M68 46.5l2 1.5h2l2-1.5V50a3 2.5 0 0 1-6 0z',
    arch(68.3, 51, 5.4, 4),
  ),
  paint(INK, dots(0.4, [69.8, 49.7], [72.2, 49.7])),
  // Quay and water
  paint('#cdb79e', rect(0, 70, 100, 5)),
  paint('#3d8fd1', rect(0, 75, 100, 25)),
  paint('#2f74ba', 'M0 88q14-4 28 0t36 0 36-2v14H0z'),
  // Reflections and ripples
  paint('#e8776f', line(1.2, [3, 77.5], [17, 77.5]), line(1.2, [6, 80.5], [14, 80.5])),
  paint(
    '#f9cf7a',
    line(1.2, [29, 77.5], [38, 77.5]),
    line(1.2, [25, 81.5], [35, 81.5]),
    line(1.2, [28, 84], [32, 84]),
  ),
  paint('#f5b5c6', line(1.2, [64, 77.5], [78, 77.5])),
  paint(
    '#9fdcf2',
    line(0.7, [43, 78], [53, 78]),
    line(0.7, [24, 97], [34, 97]),
    line(0.7, [63, 96], [76, 96]),
  ),
  // Bicycle
  paint(INK, dots(3, [66, 67], [75.5, 67])),
  paint('#f59ab0', dots(2.3, [66, 67], [75.5, 67])),
  paint(
    '#1f6fb2',
    line(0.8, [66, 67], [69, 63], [74, 63], [70.5, 67], [66, 67]),
    line(0.8, [75.5, 67], [73.5, 61], [72, 61]),
    line(0.8, [70.5, 67], [68.5, 61.5]),
  ),
  // Stones of the quay, and a lifebuoy
  paint(
    '#a8917a',
    ...[2, 12, 30, 41, 52, 63, 74, 94].map((x, index) => rect(x, 71 + (index % 2) * 1.8, 5, 1.2)),
  ),
  paint(WHITE, circle(24, 74, 3.4)),
  paint(RED, line(1.6, [22.2, 72.2], [25.8, 75.8]), line(1.6, [25.8, 72.2], [22.2, 75.8])),
  paint('#a8917a', circle(24, 74, 1.7)),
  // Ducks
  paint('#ff8c42', 'M5 88l-3 1 3 1z'),
  paint(WHITE, circle(6.5, 88.5, 2.2), 'M5 91h6l4-1.5q0 6.5-6 6.5-5 0-4-5z'),
  paint(
    GOLD,
    circle(23, 90, 1.4),
    ellipse(25, 92.5, 2.6, 1.6),
    circle(31, 89, 1.4),
    ellipse(33, 91.5, 2.6, 1.6),
  ),
  paint(INK, dots(0.35, [6, 88], [22.6, 89.7], [30.6, 88.7])),
  // Barge, loaded with flowers
  paint(WHITE, rect(45, 82, 13, 7)),
  paint(RED, rect(44, 81, 15, 1.6), 'M40 88h39q-2 7-8 7H46q-5-1-6-7z'),
  paint(INK, dots(1.3, [48.5, 85.3], [54.5, 85.3]), rect(40.5, 88, 38, 1.4)),
  paint('#ffd9ec', blossom(63, 85.5, 2.8), blossom(74, 85.5, 2.8)),
  paint(GOLD, blossom(68.5, 84.5, 3), dots(0.9, [63, 85.5], [74, 85.5])),
  // Tulips on the near bank
  paint(
    GREEN,
    'M78 100q8-9 22-8v8z',
    line(0.8, [84, 98], [84, 86]),
    line(0.8, [90, 96], [90, 77]),
    line(0.8, [96, 96], [96, 84]),
  ),
  paint('#7fd16f', leaf(2.4, [90, 97], [86, 88]), leaf(2.4, [90, 97], [94, 87])),
  paint('#ff6f91', tulip(84, 82), tulip(96, 81)),
  paint(GOLD, tulip(90, 73)),
];
