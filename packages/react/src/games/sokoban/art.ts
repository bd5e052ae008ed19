import type { Direction } from '@gamelets/core';

export type Piece = 'wall' | 'floor' | 'goal' | 'box' | 'boxOnGoal' | 'player';

/**
 * Back to front. Each path is relative to its square's corner, so that one element can draw it on
 * many squares. A layer without a fill takes its piece's colour from the stylesheet.
 */
export type Layers = readonly (readonly [path: string, fill?: string])[];

/** A square's side, in the units of the paths. */
export const CELL = 40;

const SHADE = '#0003';
const LIGHT = '#fff3';
const INK = '#2b2140';
const SKIN = '#ffd0a6';
const HAT = '#ffc933';
const HAIR = '#74432b';

const SQUARE = 'h40v40h-40z';
const CRATE = 'm6 2h28q3 0 3 3v30q0 3-3 3h-28q-3 0-3-3v-30q0-3 3-3';
const CRATE_EDGE = 'm3 32q0 2 3 2h28q3 0 3-2v3q0 3-3 3h-28q-3 0-3-3';
const DISC = 'm20 6.67a13.33 13.33 0 1 0 .01 0';

export const ART: Readonly<Record<Piece, Layers>> = {
  floor: [[SQUARE], ['h40v1h-39v39h-1z', '#0001']],
  wall: [
    ['m0 40h40v4h-40z', SHADE],
    [SQUARE],
    [
      'm3 1h34l2 2v14l-2 2h-34l-2-2v-14zm-3 20h17l2 2v14l-2 2h-17zm40 0v18h-17l-2-2v-14l2-2z',
      LIGHT,
    ],
    ['m3 1h34l2 2h-38zm-3 20h17l2 2h-19zm40 0v2h-19l2-2z', LIGHT],
  ],
  goal: [['m20 9a11 11 0 1 0 .1 0zm0 3a8 8 0 1 1-.1 0zm0 4a4 4 0 1 0 .1 0']],
  box: [
    [CRATE],
    [`${CRATE_EDGE}m9-28h16l-8 7zm20 4v14l-8-7zm-4 18h-16l8-7zm-20-4v-14l8 7z`, '#0004'],
    ['m6 2h28q3 0 3 3l-3-1h-28l-3 1q0-3 3-3', '#fff6'],
  ],
  boxOnGoal: [
    [CRATE],
    [`${CRATE_EDGE}m5-28h24v22h-24z`, SHADE],
    ['m12 18 3-3 3 4 8-8 3 3-11 11z', '#fff'],
  ],
  player: [
    ['m20 34a12 3 0 1 0 .1 0', SHADE],
    ['m13 33h6v5h-6zm8 0h6v5h-6z', HAIR],
    ['m11 31q0-9 9-9t9 9q0 4-4 4h-10q-4 0-4-4'],
    ['m10 27a3 3 0 1 0 .1 0m20 0a3 3 0 1 0 .1 0m-10.2-21a11 10 0 1 0 .1 0', SKIN],
    ['m9 13c0-15 22-15 22 0', HAT],
    ['m18 1h4v9h-4z', '#fff8'],
  ],
};

const PROFILE: Layers = [
  ['m9 13h8l-2 6-4 3q-3-4-2-9m13 2v4h2v-4zm5 0v4h2v-4zm-4 6q3 4 5 0', HAIR],
  ['m9 11h24a1 1 0 0 1 0 3h-24z', HAT],
];

/** Over the player's body. Left is right, mirrored. */
export const FACES: Readonly<Record<Direction, Layers>> = {
  down: [
    ['m15.5 15a1.5 2 0 1 0 .1 0m9 0a1.5 2 0 1 0 .1 0m-7.7 6q3 5 6 0', INK],
    ['m8 11h24a1 1 0 0 1 0 3h-24a1 1 0 0 1 0-3', HAT],
  ],
  up: [['m9 13c-2 15 24 15 22 0', HAIR]],
  left: PROFILE,
  right: PROFILE,
};

export const CLASSIC_ART: Readonly<Record<Piece, Layers>> = {
  floor: [[SQUARE]],
  wall: [[SQUARE]],
  goal: [[DISC]],
  box: [[SQUARE]],
  boxOnGoal: [[SQUARE], [DISC, SHADE]],
  player: [['m10 10h20v20h-20z']],
};

/** A cross in a badge, on a box that is stuck. */
export const STUCK_MARK: Layers = [
  ['m20 8a10 10 0 1 0 .1 0', '#c2182f'],
  ['m14 14 2-2 4 4 4-4 2 2-4 4 4 4-2 2-4-4-4 4-2-2 4-4z', '#fff'],
];
