import {
  arch,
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

const INK = '#12304f';
const CREAM = '#fff8e7';
const GOLD = '#ffd23f';

function smallFish(x: number, y: number): string {
  return `${leaf(2.6, [x, y], [x + 6, y])}M${x + 5} ${y}l3-1.6v3.2z`;
}

/** A turtle over a coral reef. */
export const REEF: readonly Layer[] = [
  // Water, darker with depth
  paint('#7fe3df', rect(0, 0, 100, 100)),
  paint('#43c6d6', 'M0 9q12-6 25-1t25 0 25-1 25-2v95H0z'),
  paint('#22a3cb', 'M0 34q25-12 50-6t50-6v78H0z'),
  paint('#197fb8', 'M0 52q25 10 50 1t50-7v54H0z'),
  paint('#175f9f', 'M0 74q20-12 48-3t52-7v36H0z'),
  // Sunbeams
  paint('#ffffff1f', 'M22 0h9L12 78 0 70zM40 0h7l5 84H33zM56 0h6l34 72-17 6z'),
  // Sand
  paint('#e9b872', 'M0 86q22-8 48 0t52-6v20H0z'),
  paint('#fbdc9a', 'M0 95q30-9 56-3t44-2v10H0z'),
  // Jellyfish
  paint(
    '#ffd9ec',
    curve(1, [7, 13], [3, 20], [7, 27]),
    curve(1, [11, 13], [14, 21], [10, 30]),
    curve(1, [15, 13], [19, 19], [16, 25]),
  ),
  paint('#f768ae', 'M3 13a8 9 0 0 1 16 0q-2 3-4 .5-2 3-4 .5-2 2.5-4-.5-2 2.5-4-.5z'),
  paint('#ffd9ec', dots(1, [8, 8], [13, 7], [15, 10.5])),
  // A school of fish
  paint(INK, smallFish(23, 12), smallFish(30, 7), smallFish(31, 16)),
  // Submarine
  paint(
    '#f2762e',
    line(1.6, [62, 8], [62, 2.5], [58.5, 2.5]),
    'M73 15l6-5v10z',
    line(4, [61, 8], [65, 8]),
  ),
  paint(GOLD, ellipse(61, 15, 15, 6.5)),
  paint('#f7b32b', 'M46.7 17h28.6a15 6.5 0 0 1-28.6 0z'),
  paint('#f2762e', circle(54, 14.5, 3.8), dots(1.8, [64, 14.5], [69, 14.5])),
  paint('#d9fbff', circle(54, 14.5, 2.8), dots(1.1, [64, 14.5], [69, 14.5])),
  // Pufferfish
  paint('#8a4fd0', star(88.5, 10.5, 7.5, 14, 0.72), 'M93 10.5l5.5-3v6z'),
  paint('#c9a2f5', circle(88.5, 10.5, 5.4)),
  paint(CREAM, 'M83.3 12h10.4a5.4 5.4 0 0 1-10.4 0z', circle(86, 9, 1.7)),
  paint(INK, circle(85.7, 9, 0.9)),
  paint('#8a4fd0', leaf(2.4, [89, 11.5], [92.5, 13]), circle(84.4, 12.2, 0.7)),
  // Kelp
  paint(
    '#0c7a63',
    curve(1.2, [6, 88], [12, 62], [5, 40]),
    leaf(5, [6, 44], [3, 31]),
    leaf(5, [7, 49], [15, 38]),
    leaf(5, [8, 57], [0, 47]),
    leaf(5, [8, 66], [1, 58]),
  ),
  // The turtle's flippers, neck and head
  paint('#5fb85e', 'M58 44q-1-13-14-19 17-1 22 17zM33 48q-9-3-13 3 6 4 14 2z'),
  paint('#a5e072', line(8, [63, 47], [73, 39]), ellipse(76, 36, 8, 6, -20)),
  paint('#a5e072', 'M39 56q-3 10-13 12 0-9 6-14z'),
  paint(INK, circle(76.5, 33.5, 1.3), curve(0.6, [77, 38], [80.5, 38.5], [83, 35.5])),
  paint(CREAM, circle(76.9, 33, 0.45)),
  paint('#ff9d8a', circle(73.5, 37.5, 1.5)),
  // Its shell
  paint('#ffe9a8', 'M28 54l40-8q-2 11-18 13-15 2-22-5z'),
  paint('#8c4423', 'M27 54c-1-25 34-31 42-8q-19 10-42 8z'),
  paint(
    '#e08a3c',
    'M42 40l8-2 5 5-3 6-9 1.5-3.5-5zM30 52q0-6 3-10l4.5 4 3.5 5zM57 43l5-3q3 3 4 5l-11.5 3.5z',
  ),
  paint(
    '#f7c25c',
    'M34.5 40q3-4 8-6l-1.5 5-3 4.5zM44.5 33.5q4-1 8 0L50 36l-7 2zM54.5 34q4 1 6 4l-4.5 3-4-4z',
  ),
  // Its near flipper
  paint('#a5e072', 'M56 53q5-4 8 1 2 14-17 21 9-11 9-22z'),
  paint('#5fb85e', dots(1, [60, 56], [59.5, 62], [56, 67], [32, 62])),
  // Bubbles
  paint(
    '#ffffffb3',
    circle(24, 27, 2.2),
    circle(28, 32, 1.2),
    circle(27, 22.5, 1),
    circle(86, 28, 1.2),
  ),
  // Seahorse
  paint(
    '#ffb347',
    curve(1.4, [93, 32], [95, 39], [91, 37.5]),
    ellipse(93, 30.5, 2.3, 3.6),
    circle(93, 25, 2.2),
    line(1.3, [93, 25], [89, 26.3]),
  ),
  paint('#f2762e', 'M95 28.5l2.6-1v5l-2.6-1zM92 23l1-2 1 1.4 1.8-.4-.6 2z'),
  paint(INK, circle(92.6, 24.7, 0.5)),
  // Clownfish
  paint('#ff7a2e', ellipse(89, 50, 7, 4.5), 'M94 50l5.5-4v8z', ellipse(90, 45.5, 3.5, 2)),
  paint(CREAM, leaf(2.4, [87, 45.5], [87, 54.5]), leaf(2.2, [92.5, 46], [92.5, 54])),
  paint(INK, circle(84.3, 49, 0.8)),
  // Angelfish
  paint(GOLD, 'M63 69q4-6 12-8l-2 7 5-2v6l-5-2 2 7q-8-2-12-8z'),
  paint(INK, leaf(1.8, [69.5, 63.5], [69.5, 74.5]), circle(66, 68.3, 0.7)),
  // Branching coral, on a rock
  paint(
    '#ff6b7a',
    curve(2.6, [10, 92], [14, 80], [12, 66]),
    curve(2.2, [11, 87], [4, 83], [3.5, 72]),
    curve(2.2, [12, 85], [20, 81], [22, 72]),
    curve(1.8, [12.5, 76], [17, 73], [17.5, 66]),
    curve(1.8, [12.5, 75], [8, 72], [7.5, 67]),
    curve(1.6, [18.5, 80], [23, 81], [25.5, 78]),
  ),
  paint('#ffc2c0', dots(1.3, [12, 66], [3.5, 72], [22, 72], [17.5, 66], [7.5, 67], [25.5, 78])),
  paint('#54468f', 'M0 100V91q7-6 13-1 7 1 7 10z'),
  paint('#8c7ed1', dots(1.2, [5, 94], [12, 96])),
  // Blue tang
  paint(GOLD, 'M31 73l-3.5-2.5v5z'),
  paint('#8fe9ff', leaf(5, [30, 73], [39.5, 73])),
  paint(INK, circle(37, 72.6, 0.5)),
  // Crab
  paint(
    '#e5383b',
    ellipse(30, 92, 5, 3.4),
    line(0.9, [22.5, 96], [25, 93], [35, 93], [37.5, 96]),
    line(1, [24, 86], [26, 91], [34, 91], [36, 86]),
    line(0.9, [24.5, 97.5], [27, 94], [33, 94], [35.5, 97.5]),
  ),
  paint(
    '#e5383b',
    'M22.5 82.5l1.3 2.5 1.4-2.5a2.6 2.6 0 1 1-2.7 0zM34.8 82.5l1.4 2.5 1.3-2.5a2.6 2.6 0 1 1-2.7 0z',
  ),
  paint(CREAM, dots(1.3, [28.3, 88], [31.7, 88])),
  paint(INK, dots(0.6, [28.3, 88], [31.7, 88]), curve(0.5, [28, 92], [30, 94], [32, 92])),
  // Treasure chest
  paint('#7a3b1d', 'M43 96V86q0-5 5-5h5q5 0 5 5v10z'),
  paint(
    GOLD,
    rect(43, 87, 15, 1.4),
    rect(45, 82, 1.5, 14),
    rect(54.5, 82, 1.5, 14),
    circle(50.5, 88.5, 2),
  ),
  paint(INK, arch(50, 87.5, 1, 2.2)),
  // Starfish
  paint('#f2762e', star(70, 90, 7.5)),
  paint(CREAM, dots(0.6, [70, 90], [70, 86.5], [73.3, 89], [66.7, 89], [72, 92.8], [68, 92.8])),
  // Tube sponges
  paint(
    '#b85fd6',
    line(4.5, [88, 93], [84, 74]),
    line(5, [91, 93], [91, 66]),
    line(4, [94, 93], [97, 77]),
  ),
  paint(
    '#5d2a86',
    ellipse(84, 73.7, 1.5, 0.9),
    ellipse(91, 65.5, 1.7, 1),
    ellipse(97, 76.7, 1.3, 0.8),
  ),
  paint('#2fbf8f', 'M81 100q0-10 8-9 6-5 11-1v10z'),
];
