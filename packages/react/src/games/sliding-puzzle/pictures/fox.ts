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
  star,
  type Layer,
} from './shapes';

const INK = '#3a2233';
const CREAM = '#fffaf0';
const FUR = '#f0742a';
const DARK_FUR = '#cf5420';
const RED = '#d8353f';
const GOLD = '#f7b733';
const BARK = '#6b3f35';
const PINE = '#2e6e68';

function pine(x: number, top: number): string {
  return `M${x} ${top}l3.5 6h-1.7l3.2 6h-2l3.5 6h-13l3.5-6h-2l3.2-6h-1.7z`;
}

/** A fox in an autumn wood. */
export const FOX: readonly Layer[] = [
  // Sky, sun and cloud
  paint('#fdc591', rect(0, 0, 100, 100)),
  paint('#ffe0b5', circle(52, 26, 26)),
  paint('#ff9f5a', circle(51, 11, 7)),
  paint(CREAM, cloud(50, 17, 16)),
  // Geese
  paint(INK, 'M63 6l2.5 1L68 5l-2.3 3.3zM69 10l2.5 1 2.5-2-2.3 3.3zM72 4l2.5 1L77 3l-2.3 3.3z'),
  // Mountains
  paint('#d9a9bd', 'M0 44q16-14 32-6t22 10v22H0z'),
  paint('#b58ab5', 'M36 58l39-35 25 23v24H36z'),
  paint('#9a70a3', 'M75 23l25 23v24H82l-3-30z'),
  paint(CREAM, 'M75 23l7 6.5-5-1-2 3.5-3-3.5-3.5.5z'),
  // A falling birch leaf
  paint('#e8922a', leaf(4.4, [22, 33], [30, 24])),
  paint(BARK, line(0.4, [21, 34.2], [28, 26.2])),
  // Hills and pines
  paint('#7a9a6b', 'M0 56q24-8 50 2t50-6v48H0z'),
  paint('#4f8a78', pine(19, 38)),
  paint(PINE, pine(26, 42)),
  paint('#c9b04a', 'M0 72q28-10 56-4t44-4v36H0z'),
  paint('#ad6c3c', 'M0 86q30-7 55-2t45-3v19H0z'),
  // Apple tree
  paint(BARK, line(1.4, [75, 50], [75, 59])),
  paint('#b5c94f', blossom(75, 48, 6, 7), circle(75, 48, 3)),
  paint(RED, dots(1, [73, 46], [77.5, 47], [74.5, 50.5])),
  // Fence
  paint(
    BARK,
    line(1, [88, 69], [100, 68]),
    line(1, [88, 73], [100, 72]),
    arch(90.5, 66, 2, 10),
    arch(96, 65.5, 2, 10),
  ),
  // Cabin
  paint(RED, rect(83, 49, 14, 10), rect(93, 41, 2.4, 6)),
  paint(INK, 'M81 50l9-8 9 8z', arch(91, 52, 3.6, 7)),
  paint(GOLD, rect(85, 52, 3.6, 3.6)),
  // Birch, with a golden crown
  paint(CREAM, 'M6 0h7l1 84H4z', curve(2, [11, 24], [20, 20], [27, 10])),
  paint(
    INK,
    leaf(1.4, [5, 44], [10, 44]),
    leaf(1.4, [8, 51], [13.6, 51]),
    leaf(1.4, [4.5, 57], [9, 57]),
    leaf(1.4, [8, 80], [13.8, 80]),
  ),
  paint('#e8922a', circle(2, 8, 11), circle(30, 2, 9)),
  paint(GOLD, circle(15, 3, 11), circle(27, 10, 5.5)),
  paint('#ffe08a', leaf(2, [9, 4], [13, 9]), leaf(2, [20, 3], [16, 8]), leaf(2, [25, 8], [29, 12])),
  // Owl
  paint(BARK, line(1.6, [1, 39], [17, 38]), 'M4.5 23l3 2h4l3-2v10a5 5.5 0 0 1-10 0z'),
  paint('#d9a877', ellipse(9.5, 34.5, 3, 3.4)),
  paint(CREAM, dots(2.2, [7.3, 28], [11.7, 28])),
  paint(INK, dots(1, [7.3, 28], [11.7, 28])),
  paint(GOLD, 'M8.5 29.5h2l-1 2.2z'),
  // Nest box
  paint('#1f8f9c', 'M4 68l5-5 5 5-1 9H5z'),
  paint(INK, line(1.2, [3, 68.5], [9, 62.5], [15, 68.5]), circle(9, 70, 1.8)),
  // Maple, and its falling leaves
  paint(BARK, curve(1.4, [100, 24], [92, 20], [86, 10])),
  paint('#a8263a', circle(98, 8, 10)),
  paint(
    RED,
    circle(88, 3, 9),
    circle(86, 12, 4.5),
    star(91, 31, 4.6, 7, 0.55),
    line(0.5, [91, 31], [91, 37]),
  ),
  paint('#ff8f66', star(89, 6, 3, 7, 0.55), star(96, 13, 2.4, 7, 0.55)),
  // The fox's shadow and tail
  paint('#8a4f2b', ellipse(50, 88.5, 22, 2.2)),
  paint(DARK_FUR, 'M56 88c22 4 36-8 30-27-5 8-14 5-20 11z'),
  paint(CREAM, 'M86 61q3 9 .5 15.5l-3-4-3 2-1-4-4-.5 1-3.2q6.5-1 9.5-5.8z'),
  // Its haunches, body and paws
  paint('#b8461a', rect(44, 74, 12, 12)),
  paint('#e0621f', ellipse(38.5, 79, 7, 9), ellipse(61.5, 79, 7, 9)),
  paint(FUR, 'M41 50h18q5 13 1 24l-3 13h-5.5L50 78l-1.5 9H43l-3-13q-4-11 1-24z'),
  paint(CREAM, 'M42 53h16q1 8-2 14l-1.5-2L50 75l-4.5-10-1.5 2q-3-6-2-14z'),
  paint(
    INK,
    'M41.8 82h7.5l-.6 5.5q-3.5 3-6.5 0zM50.7 82h7.5l-.4 5.5q-3 3-6.5 0z',
    ellipse(36.5, 87, 4, 1.8),
    ellipse(63.5, 87, 4, 1.8),
  ),
  // Its scarf
  paint('#1f8f9c', curve(5, [41, 54], [50, 61], [59, 54]), 'M39 55l5 2-6 13-5.5-2.5z'),
  paint('#bdeef0', line(1, [35.5, 63.5], [39.5, 65.3]), line(1, [34.3, 66], [38.3, 67.8])),
  // Its head
  paint(FUR, 'M35 37q-3-9 0-16 7 2 11 9h8q4-7 11-9 3 7 0 16l5 8-20 11-20-11z'),
  paint(INK, 'M37 33q-1.5-4-.3-9 4 2 6 6.5zM63 33q1.5-4 .3-9-4 2-6 6.5z'),
  paint(CREAM, 'M30 45q14-5 20 8 6-13 20-8-6 10-20 12-14-2-20-12z'),
  paint(INK, ellipse(43, 42, 1.4, 1.9), ellipse(57, 42, 1.4, 1.9), ellipse(50, 52.5, 2.4, 1.8)),
  paint('#ffb3a0', ellipse(39.5, 47.5, 2, 1.3), ellipse(60.5, 47.5, 2, 1.3)),
  paint(CREAM, dots(0.5, [43.4, 41.3], [57.4, 41.3])),
  // Robin
  paint(
    BARK,
    ellipse(23, 72, 4.4, 3.6),
    circle(25.5, 68, 2.6),
    'M20 72l-3.5-2 .5 4z',
    line(0.5, [22, 75], [21.5, 78]),
    line(0.5, [24, 75], [24.5, 78]),
  ),
  paint(RED, ellipse(25.3, 71.7, 2.2, 2.8)),
  paint(CREAM, circle(26.2, 67.4, 0.5), 'M28 67.5l2 .8-2 .7z'),
  // Toadstools
  paint(CREAM, line(3.4, [9, 90], [9, 96]), line(2, [16.5, 94], [16.5, 97])),
  paint(RED, 'M2 90a7 7.5 0 0 1 14 0zM13 94.5a3.5 3.8 0 0 1 7 0z'),
  paint(CREAM, dots(1, [6, 87.5], [9.5, 85], [12.3, 88]), circle(16.5, 92.7, 0.7)),
  // Hedgehog
  paint(INK, star(27.5, 93.5, 6, 16, 0.75)),
  paint('#f3d2a8', 'M30 91q3 3 7 4.5-3 3-8 2.5z'),
  paint(INK, circle(32, 94.5, 0.6), circle(36.7, 95.5, 0.8)),
  // Fallen leaves and an acorn
  paint(GOLD, leaf(3.4, [42, 97], [50, 93]), ellipse(68, 95, 2.4, 3)),
  paint(RED, leaf(3.4, [51, 97], [59, 95])),
  paint(INK, 'M65 94a3 2.8 0 0 1 6 0z', line(0.7, [68, 92], [69, 90])),
  // Pumpkin
  paint(PINE, line(1.6, [89, 87], [90.5, 83.5]), leaf(2.6, [90, 86], [97, 83.5])),
  paint('#e8822a', dots(5.4, [85.5, 92], [93, 92])),
  paint('#ffab40', ellipse(89.2, 92, 3.2, 5.6)),
];
