import {
  blossom,
  circle,
  curve,
  dots,
  ellipse,
  leaf,
  line,
  paint,
  rect,
  star,
  type Layer,
} from './shapes';

const INK = '#1c1b33';
const CREAM = '#fff8e1';
const GOLD = '#ffcf33';
const RED = '#e8384f';
const DEEP_GREEN = '#0f6b55';
const GREEN = '#1f9d62';
const LIME = '#8fd94f';

/** A leaf with a midrib and three pairs of veins, from its stalk to its tip. */
function veinedLeaf(
  fill: string,
  vein: string,
  [x, y]: [number, number],
  [tipX, tipY]: [number, number],
): Layer[] {
  const [dx, dy] = [tipX - x, tipY - y];
  const spot = (along: number, aside: number): [number, number] => [
    x + dx * along - dy * aside,
    y + dy * along + dx * aside,
  ];
  const veins = [0.2, 0.4, 0.6].map((along) =>
    line(0.4, spot(along + 0.13, -0.13), spot(along, 0), spot(along + 0.13, 0.13)),
  );
  return [
    paint(fill, leaf(Math.hypot(dx, dy) * 0.45, [x, y], [tipX, tipY])),
    paint(vein, line(0.6, [x, y], spot(0.9, 0)), ...veins),
  ];
}

/** A toucan in the rainforest. */
export const TOUCAN: readonly Layer[] = [
  // A clearing, with the sun behind the bird
  paint('#3fbf9a', rect(0, 0, 100, 100)),
  paint('#8fe0b0', circle(52, 42, 46)),
  paint('#e4f7b8', circle(52, 42, 33)),
  // Undergrowth
  paint('#178a6e', 'M0 80q10-9 20 0 12-6 20 4 14-8 24 0 14-12 36-8v24H0z'),
  // Leaves overhead
  ...veinedLeaf(DEEP_GREEN, LIME, [-2, -2], [20, 22]),
  ...veinedLeaf(GREEN, CREAM, [8, -4], [36, 9]),
  ...veinedLeaf(DEEP_GREEN, '#3fbf9a', [80, -3], [57, 11]),
  // A vine, with a passion flower
  paint(DEEP_GREEN, curve(0.8, [34, 0], [49, 14], [62, 0]), leaf(2.6, [42, 5], [38, 12])),
  paint('#9b4fd6', blossom(49, 7.5, 5.8, 8), circle(49, 7.5, 3)),
  paint(CREAM, star(49, 7.5, 3.6, 10, 0.5)),
  paint('#ff9f1c', circle(49, 7.5, 1.3)),
  // Bananas
  paint('#f0a818', 'M93 3q7 8 2 16-3-8-4-15z'),
  paint(GOLD, 'M93 3q2 13-7 16 1-8 5-15z'),
  paint('#ffe56b', 'M92.5 3q-2 10-11.5 9 4-5 10-9z'),
  paint('#7a4a2b', line(2, [92.5, 0], [92, 3.5]), dots(0.6, [81.3, 12], [86.2, 18.7], [95, 18.7])),
  // Butterfly
  paint(
    '#2f6fe4',
    ellipse(6, 29, 4.6, 3, 45),
    ellipse(14, 29, 4.6, 3, -45),
    ellipse(7, 35, 3, 2.2, -45),
    ellipse(13, 35, 3, 2.2, 45),
  ),
  paint(CREAM, dots(1, [5.5, 28.5], [14.5, 28.5])),
  paint(INK, line(1.2, [10, 29], [10, 36]), line(0.3, [8.5, 25], [10, 29], [11.5, 25])),
  // Leaves at the sides
  ...veinedLeaf(GREEN, LIME, [-3, 62], [21, 43]),
  ...veinedLeaf('#f2788f', CREAM, [103, 58], [83, 41]),
  // Tail
  paint(INK, 'M30 62h13l-4 29q-6 4-13-1z'),
  paint('#3a3a6b', line(0.7, [32, 81], [30.5, 89]), line(0.7, [36, 81], [35, 90])),
  paint(RED, 'M30 66h12.5l-1.3 10q-6 5-12.5 0z'),
  // Branch
  paint('#7a4a2b', curve(5, [-2, 73], [50, 64], [102, 72])),
  paint(
    '#a86d3e',
    curve(0.8, [3, 71], [12, 69.5], [24, 68.7]),
    curve(0.8, [57, 67.5], [62, 67.5], [66, 68]),
  ),
  // Body, bib and wing
  paint(INK, 'M33 29c1-17 24-17 25-3 6 17 2 39-17 40-8 1-14 0-17 3 0-16 8-24 9-40z'),
  paint(RED, 'M43 40h17.4q.4 6-1 11-12 3-16.4-11z'),
  paint('#ffe56b', 'M41 28q0-9 9-9l7 3q4 13 3.5 23C50 53 41 42 41 28z'),
  paint('#3a3a6b', 'M35 37q13 7 9 18T25 69q1-18 10-32z'),
  paint(
    '#6262a8',
    curve(0.7, [35, 47], [34, 55], [30, 61]),
    curve(0.7, [39.5, 50], [38, 58], [33, 63]),
  ),
  // Feet
  paint(
    '#4aa8f0',
    line(1.5, [44, 65], [44, 69.5]),
    line(1.5, [46.2, 64.5], [46.5, 69.5]),
    line(1.5, [51, 63], [51.5, 69.5]),
    line(1.5, [53, 63], [54, 69.3]),
  ),
  // Beak
  paint('#f2602e', 'M55 28h32Q76 38 56 35z'),
  paint('#ff9f1c', 'M54 18c16-5 35 0 37 16-7-6-22-6-36-5z'),
  paint(GOLD, 'M54 18c9-2.8 19-2 26 1.4-12-1.4-25.5 3.6-25.5 3.6z'),
  paint(RED, 'M82 20.5q8 4.5 9 13.5-4-3-10-4.3 3-4.7 1-9.2z'),
  paint('#a8321e', curve(0.5, [55.5, 28.6], [75, 26.6], [86, 31])),
  paint(INK, curve(1.4, [54, 18.4], [56.4, 26], [56, 34.6])),
  // Eye
  paint('#4aa8f0', circle(48, 26, 3.6)),
  paint(INK, circle(48, 26, 2)),
  paint(CREAM, circle(48.7, 25.3, 0.7)),
  // Dragonfly
  paint(
    '#3fb6d9',
    leaf(2.6, [27, 26], [20.5, 22]),
    leaf(2.6, [27, 26], [33.5, 22]),
    leaf(2.4, [27, 27], [21, 29]),
    leaf(2.4, [27, 27], [32.5, 29]),
  ),
  paint(RED, line(1, [27, 26], [27, 36]), line(1.7, [27, 25], [27, 28]), circle(27, 23.5, 1.3)),
  // Tree frog
  paint('#2e9e3f', ellipse(66, 62.5, 2.6, 3.8, -25), ellipse(77, 62.5, 2.6, 3.8, 25)),
  paint(
    '#5fcb3f',
    ellipse(71.5, 60, 5, 6),
    ellipse(71.5, 54, 6, 4),
    dots(2.5, [68, 50.5], [75, 50.5]),
  ),
  paint(CREAM, ellipse(71.5, 62, 2.8, 3.6)),
  paint(
    '#ff6a2e',
    dots(1.8, [68, 50.5], [75, 50.5]),
    dots(1.1, [65, 66], [67, 66.3], [76, 66.7], [78, 66.7]),
  ),
  paint(
    INK,
    ellipse(68, 50.5, 0.6, 1.2),
    ellipse(75, 50.5, 0.6, 1.2),
    curve(0.5, [68, 54.5], [71.5, 57.5], [75, 54.5]),
  ),
  // Snail
  paint(
    '#e0a060',
    line(2.2, [84, 66.5], [95, 67.7]),
    line(2, [84, 66.5], [83.5, 63]),
    line(0.4, [82, 60.5], [83.5, 63], [85, 60.5]),
  ),
  paint(INK, dots(0.5, [82, 60.5], [85, 60.5])),
  paint('#b45be0', circle(90.5, 63.5, 4)),
  paint('#e6c2fa', circle(91, 64, 2.4)),
  paint('#b45be0', circle(90.6, 64.3, 1.3)),
  // Hibiscus
  ...veinedLeaf(DEEP_GREEN, LIME, [10, 92], [28, 98]),
  paint('#ff5d8f', blossom(10, 88, 10)),
  paint('#b3174f', star(10, 88, 5)),
  paint(GOLD, line(0.8, [10, 88], [14, 83]), dots(0.9, [14, 82], [15.5, 83.5])),
  // Ladybird on a leaf
  ...veinedLeaf(LIME, GREEN, [42, 103], [59, 78]),
  paint(RED, circle(51, 90, 3.3)),
  paint(INK, circle(53, 87, 1.5), dots(0.7, [49.5, 89], [52.4, 91], [50, 91.8])),
  // Bird-of-paradise flower
  paint(
    '#ff9f1c',
    leaf(3, [69, 91], [62, 79]),
    leaf(3, [69, 91], [69, 75]),
    leaf(3, [69, 91], [76, 78]),
  ),
  paint('#2f6fe4', leaf(2, [69, 91], [78, 84])),
  paint('#0a4a40', line(1.4, [67, 100], [68, 92]), leaf(3.4, [66, 91], [80, 91])),
  // White orchids
  ...veinedLeaf('#0a4a40', GREEN, [102, 102], [83, 78]),
  paint(CREAM, blossom(93, 84, 4.6), blossom(86, 94, 4)),
  paint('#ff9f1c', dots(1.3, [93, 84], [86, 94])),
];
