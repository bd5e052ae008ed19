import type { ModePictures } from '../../features/modes';

const SKY = ['var(--_sky)', 'M0 0h12v12H0'] as const;
const SHIP = ['var(--_ship)', 'm6 8 .6 1.8 1.4 1v.6H4v-.6l1.4-1'] as const;
const RAIDER = 'l1 .6 1-.6.3 1.3h-.8l-.5.8-.5-.8h-.8z';
const RANK = `M1.5 1.5${RAIDER}m3.5 0${RAIDER}m3.5 0${RAIDER}`;

export const MODE_PICTURES: ModePictures = {
  classic: [SKY, SHIP, ['var(--_drone)', RANK], ['var(--_bullet)', 'M5.8 5h.4v2h-.4']],
  arcade: [
    SKY,
    SHIP,
    ['var(--_fighter)', RANK],
    ['var(--_shield)', 'M1 7h3v1.3H1M8 7h3v1.3H8'],
    ['var(--_bomb)', 'M2.3 4.4h.5v1.5h-.5M7 4.8h.5v1.5H7'],
  ],
  assault: [
    SKY,
    SHIP,
    ['var(--_commander)', `M1 3${RAIDER}m4-2.2${RAIDER}m4 3.4${RAIDER}`],
    ['var(--_bullet)', 'M5.8 5h.4v2h-.4M4 5.6h.4L5 7.4h-.4M7.6 5.6H8l-.6 1.8H7'],
  ],
};
