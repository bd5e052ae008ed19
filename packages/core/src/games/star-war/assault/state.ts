import type { StarWarEnemy, StarWarPoint } from '../pieces';
import type { Path } from './paths';

/** What a drop gives for 8 s: three bullets a shot, bullets that pass through enemies, or safety. */
export type Power = 'spread' | 'pierce' | 'shield';

/** A boss's attack: a fan of bombs, a stream aimed at the ship, or a wall with one gap. */
export type Pattern = 'fan' | 'stream' | 'wall';

/** The enemy of every fifth wave, 180×100. It comes down from above the field. */
export interface Boss extends StarWarPoint {
  /** Hits that it can still take. */
  readonly health: number;
  /** Its health when whole. */
  readonly maxHealth: number;
  /** The attack under way, or the next. */
  readonly pattern: Pattern;
  /** Ticks since that attack began, negative before it. From −40 to 0 it shows its warning. */
  readonly ticks: number;
}

/** A power to catch, of radius 18. It falls 3 pixels a tick. */
export interface Drop extends StarWarPoint {
  readonly power: Power;
}

/** What assault mode adds to a state. */
export interface Assault {
  /** The wave's boss, while it lives. */
  readonly boss: Boss | null;
  /** The powers that are falling. */
  readonly drops: readonly Drop[];
  /** The ticks left of each power, from 800 down to 0. */
  readonly powers: Readonly<Record<Power, number>>;
  /** What the last kill's worth was multiplied by, 1 to 5, or 0 once the chain has broken. */
  readonly chain: number;
  /** The ticks left for another kill to join the chain, from 150 down to 0. */
  readonly chainTicks: number;
  /** Whether the wave's last five are charging. */
  readonly isCharging: boolean;
}

/** An enemy of assault mode. Its `id` is the wave × 100 plus its place in the formation. */
export interface Raider extends StarWarEnemy {
  /** Hits that it can still take. A whole drone has 1, a fighter 2 and a commander 3. */
  readonly health: number;
  /**
   * What it is doing, in this order and round again. A `'warning'` lasts 40 ticks. A dive ends
   * below the field and `'entering'` begins above it: the only jump that an enemy makes.
   */
  readonly phase: 'entering' | 'formation' | 'warning' | 'diving';
  /** Ticks since the phase began. Negative while it waits outside the field for its turn. */
  readonly ticks: number;
  /** Its place in the formation, before the sway. */
  readonly slot: StarWarPoint;
  /** The path that it flies, or flew last. */
  readonly path: Path;
}

/** A bullet or a bomb. It flies straight, so a tick ago it was at (x − dx, y − dy). */
export interface Shot extends StarWarPoint {
  readonly dx: number;
  readonly dy: number;
}

/** A bomb's `dx` is a fraction, so its `x` is worked out afresh from where it began. */
export interface Bomb extends Shot {
  readonly fromX: number;
  readonly ticks: number;
}
