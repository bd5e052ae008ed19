import type { ModePictures } from '../../features/modes';

const BOARD = ['var(--_board)', 'M0 0h12v12H0'] as const;
const FRUIT = 'a1.3 1.3 0 1 0 .01 0';
const EYE = 'a.5.5 0 1 0 .01 0';

export const MODE_PICTURES: ModePictures = {
  classic: [
    BOARD,
    [
      'var(--_snake)',
      'M8 8a1 1 0 0 1 0 2H4a2 2 0 0 1-2-2V4a2 2 0 0 1 2-2h1.4a1.3 1.3 0 1 1 0 2H4v4',
    ],
    ['var(--_red)', `M9.7 1.7${FRUIT}`],
    ['#fff', `M6.3 2.2${EYE}`],
  ],
  rush: [
    BOARD,
    ['var(--_snake)', 'M2 5h3.4a1.3 1.3 0 1 1 0 2H2a1 1 0 0 1 0-2M1 3h4v.5H1m1 5h4V9H2'],
    ['var(--_golden)', `M9.7 4.7${FRUIT}`],
    ['#fff', `M6.3 5.2${EYE}`],
  ],
  maze: [
    BOARD,
    ['var(--_brick)', 'M1 1h2v2H1m3-2h2v2H4m5 2h2v2H9m0 1h2v2H9M5 8h2v2H5'],
    ['var(--_snake)', 'M3.5 10a1 1 0 0 1-2 0V6.5a2 2 0 0 1 2-2h1.9a1.3 1.3 0 1 1 0 2H3.5'],
    ['var(--_red)', `M9.7 1${FRUIT}`],
    ['#fff', `M6.3 4.7${EYE}`],
  ],
};
