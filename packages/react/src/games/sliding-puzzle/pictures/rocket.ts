import {
  circle,
  curve,
  dots,
  ellipse,
  leaf,
  line,
  paint,
  rect,
  sparkle,
  star,
  type Layer,
} from './shapes';

const NIGHT = '#171442';
const WHITE = '#fdf6ec';
const RED = '#f0445a';
const GOLD = '#ffd23f';
const MINT = '#6fe8b8';

/** A rocket among planets. */
export const ROCKET: readonly Layer[] = [
  // Space, and the bands of a nebula
  paint(NIGHT, rect(0, 0, 100, 100)),
  paint('#28206b', 'M0 44C18 46 22 20 44 22S64 4 72 0h28v62C80 58 78 84 58 84S42 96 38 100H0z'),
  paint('#43288c', 'M0 68C22 68 22 40 44 36S74 12 100 12v28C80 38 78 66 58 70S34 92 22 100H0z'),
  // Far stars
  paint(
    '#cfc8ff',
    dots(
      0.5,
      [23, 4],
      [37, 17],
      [56, 4],
      [64, 16],
      [96, 24],
      [4, 37],
      [36, 25],
      [4, 44],
      [24, 56],
      [78, 45],
      [96, 57],
      [63, 77],
      [44, 84],
      [57, 96],
      [84, 37],
    ),
  ),
  paint(WHITE, sparkle(66, 6, 3), sparkle(36, 43, 2.2), sparkle(83, 64, 1.8)),
  // Sun
  paint('#ff8c42', star(5, 5, 19, 16, 0.76)),
  paint(GOLD, circle(5, 5, 12)),
  paint('#fff0a0', circle(5, 5, 7.5)),
  // Comet
  paint('#4cc9f066', 'M30 9.5L58 2 32 16.5z'),
  paint('#4cc9f0', 'M30 10.5l16-3.5-14 8.5z', circle(30, 13, 3.6)),
  paint(WHITE, circle(30, 13, 2)),
  // Constellation
  paint('#8f86e0', line(0.4, [44, 17], [51, 13], [57, 16], [53, 24], [45, 26], [44, 17])),
  paint(
    GOLD,
    star(44, 17, 1.8),
    star(51, 13, 1.8),
    star(57, 16, 1.8),
    star(53, 24, 1.8),
    star(45, 26, 1.8),
  ),
  // Crescent moon
  paint('#ffe9a8', 'M91 3a7.5 7.5 0 1 0 6.5 10A6 6 0 0 1 91 3z'),
  // Ringed planet
  paint('#ffc98b', ellipse(19, 35, 17.5, 4.6, -20)),
  paint('#28206b', ellipse(19, 35, 13.5, 2.5, -20)),
  paint(
    '#f77f6e',
    'M10.3 40a10 10 0 1 1 18.6-6.8Q20 39 10.3 40zM12 42.2q9-1 17-6.4a10 10 0 0 1-17 6.4z',
  ),
  paint(
    '#ffb199',
    curve(1.6, [11.5, 32], [18, 31.5], [24, 27.8]),
    curve(1, [11, 36], [19, 35.5], [26.5, 31]),
  ),
  // Satellite
  paint('#b9b4e8', line(0.8, [4, 55], [17, 50]), line(0.5, [10.5, 52.5], [12.5, 58])),
  paint('#4cc9f0', 'M1.5 53l5-2 2 5.5-5 2zM12.5 48.5l5-2 2 5.5-5 2z'),
  paint(
    '#2b6fd0',
    line(0.3, [4, 52], [6, 57.5]),
    line(0.3, [15, 47.5], [17, 53]),
    line(0.3, [2.5, 55.7], [7.5, 53.7]),
    line(0.3, [13.5, 51.2], [18.5, 49.2]),
  ),
  paint(GOLD, line(3, [10, 51], [11, 54])),
  // Asteroid
  paint('#8d86b8', 'M3 65l4-3 5 1.5 1.5 4.5-4 3.5-5.5-1.5z'),
  paint('#5f5894', circle(7, 66, 1.5), circle(10.5, 68, 0.9)),
  // Flying saucer
  paint('#8affd966', 'M87 36h6l6 20H81z'),
  paint('#b8f3ff', circle(90, 31, 4.5)),
  paint('#2fb56f', circle(90, 31, 2.4)),
  paint(NIGHT, dots(0.5, [89, 30.5], [91, 30.5])),
  paint('#e86ad0', ellipse(90, 35, 8.5, 2.8)),
  paint(GOLD, dots(0.8, [85, 35], [90, 36], [95, 35]), star(90, 49, 3.6)),
  // Earth
  paint('#4cc9f040', circle(2, 103, 25)),
  paint('#2b8be0', circle(2, 103, 23)),
  paint('#5ed17f', 'M0 84q6-3 9 1t-2 5-2 6l-5 1zM14 91q5-2 7 2t1 7H12q-2-5 2-9z'),
  // The rocket's smoke and flame
  paint(
    '#b9a6f0',
    circle(18, 76, 5),
    circle(25, 81, 6),
    circle(32, 85, 4),
    circle(12, 74, 3),
    circle(35, 92, 2.2),
    circle(29, 95, 1.3),
  ),
  paint('#ff7a2e', 'M37 54q-14 6-17 24 18-3 25-16z'),
  paint(GOLD, 'M38 56q-9 5-11 15 10-2 16-10z'),
  paint(WHITE, leaf(4, [42, 57], [33, 66])),
  // Its fins and nozzle
  paint(RED, 'M50 38q-14-2-22 12l13 1zM62 50q2 14-12 22l-1-13z'),
  paint('#7d78b8', 'M39 50l11 11-5 4-10-10z'),
  // Its hull
  paint(WHITE, 'M38 50C47 31 62 20 81 19 80 38 69 53 50 62z'),
  paint('#d9d2ee', 'M81 19C80 38 69 53 50 62l-3.5-3.5Q72 46 81 19z'),
  paint(RED, 'M66 22q7-2.7 15-3-.3 8-3 15-9-3-12-12z', leaf(3, [53, 47], [39, 61])),
  paint('#7d78b8', dots(0.5, [65.5, 25.5], [67.3, 29], [70.5, 32.5], [74.5, 34.5])),
  // Its porthole
  paint('#7d78b8', circle(63, 37, 6.2)),
  paint('#4cc9f0', circle(63, 37, 4.6)),
  paint(WHITE, curve(0.9, [60, 37], [60.2, 34.2], [63, 34])),
  // Astronaut, on a tether
  paint('#b9b4e8', curve(0.5, [65, 52], [84, 52], [72, 70])),
  paint(
    WHITE,
    circle(70, 65, 4),
    line(5, [69.5, 70], [69, 73]),
    line(2, [63, 66], [66, 70], [73, 70.5], [77, 68]),
    line(2.2, [64.5, 78], [68, 74], [71, 74], [73, 78]),
  ),
  paint(NIGHT, ellipse(70.3, 65, 2.8, 2.1)),
  paint('#4cc9f0', curve(0.6, [69, 64.6], [69.5, 63.7], [71, 63.8])),
  paint(RED, rect(68, 70.5, 2.6, 1.8)),
  // Striped planet
  paint(MINT, circle(50, 88, 7)),
  paint('#1fa594', leaf(2, [43.7, 85], [56.3, 85]), leaf(2.6, [43.2, 89.5], [56.8, 89.5])),
  paint('#17144240', 'M53 81.7a7 7 0 1 1-8.5 10.6A8 8 0 0 0 53 81.7z'),
  paint(GOLD, sparkle(48, 76, 2.6)),
  // Red planet, with craters and a flag
  paint(WHITE, line(0.6, [90, 80], [90, 65])),
  paint(MINT, 'M90 65l8 3-8 3z'),
  paint('#e8663c', circle(91, 105, 28)),
  paint(
    '#b8432e',
    ellipse(74, 94, 3.6, 2.6, -45),
    ellipse(88, 86, 5, 3, -8),
    circle(95, 95, 2.5),
    circle(84, 96, 1.4),
  ),
];
