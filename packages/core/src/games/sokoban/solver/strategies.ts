import { roll, type Dice } from '../../../random';

/** How one search goes about a level. */
export interface Strategy {
  readonly isPulling?: boolean;
  /** Makes it a search over single pushes. Otherwise it is a feature-space search, set up below. */
  readonly greed?: number;
  /** Whether boxes that can be packed in any order share a stage of the plan. */
  readonly isLayered?: boolean;
  /** Whether the plan may bring several boxes from one starting square. */
  readonly reusesExits?: boolean;
  /** Whether the plan goes by distance alone, not by how many starting squares serve a target. */
  readonly packsByDistance?: boolean;
  /** Whether keeping boxes in plan counts for more than packing them. */
  readonly isCautious?: boolean;
  /** What decides between equal moves. Default: the room left to the player. */
  readonly tieBreak?: 'distance' | 'chance';
}

/** The searches that run to the end, each with the slices that it gets in a turn. */
export const STRATEGIES: readonly (Strategy & { readonly share: number })[] = [
  { greed: 1, share: 1 },
  { share: 3 },
  { isPulling: true, greed: 2, share: 1 },
  { isPulling: true, isLayered: true, share: 3 },
  { isLayered: true, reusesExits: true, tieBreak: 'chance', share: 3 },
];

export function drawStrategy(dice: Dice): Strategy {
  const oneIn = (sides: number): boolean => roll(dice, sides) === 0;
  return {
    isPulling: oneIn(4),
    isLayered: oneIn(2),
    reusesExits: oneIn(3),
    packsByDistance: oneIn(2),
    isCautious: oneIn(2),
    tieBreak: ([undefined, 'distance', 'chance'] as const)[roll(dice, 3)],
  };
}
