import type { ReactElement } from 'react';
import type { Layer } from './pictures';

export const PICTURE_SIDE = 100;

/** A lighthouse at dusk, back to front. Each square of a 5×5 cut holds something of its own. */
export const LIGHTHOUSE: readonly Layer[] = [
  ['#34307c', 'M0 0h100v60H0z'],
  ['#6b409a', 'M-5 60a59 59 0 1 1 110 0z'],
  ['#b5509b', 'M5 60a47 47 0 1 1 90 0z'],
  ['#f06f80', 'M15 60a36 36 0 1 1 70 0z'],
  ['#ffa268', 'M25 60a26 26 0 1 1 50 0z'],
  [
    '#ffe68c',
    'M37 60a15 15 0 1 1 26 0zM11 3a7 7 0 1 0 6 11A7 7 0 0 1 11 3m17 1 1 3 3 1-3 1-1 3-1-3-3-1 3-1zM9 27h6v6H9z',
  ],
  ['#fff5', 'm15 29 24-7v14l-24-5zM82 38a4 4 0 0 1 5-4 5 5 0 0 1 10 1q4 0 4 3z'],
  ['#ffd23f', 'M73 25C58 2 96-4 89 17q-2 5-7 8z'],
  ['#e8384f', 'M76 25C69 2 87-4 84 15q-1 6-4 10z'],
  [
    '#27235c',
    'M74 28h7l-1 4h-5zm0-3h1v3h-1zm6 0h1v3h-1zM43 11q4-2 6 1 2-3 6-2-4 0-6 4-2-4-6-3M18 60l11-15 12 15zm62 0 10-14 10 9v5z',
  ],
  ['#2498b8', 'M0 60h100v40H0z'],
  ['#1778a5', 'M0 76q12-4 25 0t25 0 25 0 25 0v24H0z'],
  ['#ffe68c', 'M40 62h20v2H40zm4 5h12v2H44zm3 5h6v1H47zM0 80q32-6 40 20H0z'],
  ['#3fae6a', 'M0 62q22-6 28 9-9 14-12 29H0z'],
  ['#fff', 'M8 33h8l3 35H5zm63 10 8 24h-8zm-1 5v19h-9zM29 45l4 5-4-1-3 1zm62 18h2v6h-2z'],
  [
    '#e8384f',
    'm7 27 5-5 5 5zm.5 13h9l.5 7H7zM6.3 54h11.4l.6 7H5.7zM60 69h20l-4 5H64zm28 0h8l-1 4h-6zM27 85l2 4h4l-3 3 1 4-4-2-3 2v-4l-3-3h4z',
  ],
  ['#ffd23f', 'M7 84a3 3 0 1 0 .1 0m3 8a2 2 0 1 0 .1 0M43 90q6-7 11-1l4-3v8l-4-3q-5 6-11-1'],
  [
    '#27235c',
    'M10 68v-3a2 2 0 0 1 4 0v3zm53 16q4 0 5 2 1-2 5-2-4 6 2 6c6-10 22-10 22 1 0 7-28 9-31-4q-3-2-3-5',
  ],
  ['#fff', 'M91 89a1 1 0 1 0 .1 0M80 96h16q-6 4-16 0'],
];

export function Picture({ layers }: { readonly layers: readonly Layer[] }): ReactElement {
  return (
    <>
      {layers.map(([fill, path], index) => (
        <path key={index} fill={fill} d={path} />
      ))}
    </>
  );
}
