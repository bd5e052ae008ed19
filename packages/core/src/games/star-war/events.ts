import type { Power } from './assault/state';
import type { StarWarEnemy, StarWarPoint } from './pieces';

type Attacker = StarWarEnemy['kind'] | 'boss';

/** What can happen in StarWar. Places are pixels of the field. */
export type StarWarEvent =
  /** The ship fired a volley. */
  | { readonly type: 'fire' }
  /** Something was shot down, and the score rose by `points`. Assault adds the `chain`, 1 to 5. */
  | (StarWarPoint & {
      readonly type: 'kill';
      readonly kind: Attacker | 'saucer';
      readonly points: number;
      readonly chain?: number;
    })
  /** The fleet crossed the safety line, or a bomb or a diving enemy hit the ship. */
  | { readonly type: 'lifeLost'; readonly cause: 'line' | 'bomb' | 'collision' }
  /** A fleet was cleared, and `level` begins. */
  | { readonly type: 'levelUp'; readonly level: number }
  /** Assault: a bullet struck an enemy here, and the enemy lives. */
  | (StarWarPoint & { readonly type: 'hit'; readonly kind: Attacker })
  /** Assault: the enemy here dives, or the boss attacks, in 400 ms. */
  | (StarWarPoint & { readonly type: 'warning'; readonly kind: Attacker })
  /** Assault: a volley of bombs was thrown from here. */
  | (StarWarPoint & { readonly type: 'enemyFire' })
  /** Assault: the last five of a wave begin to charge. */
  | { readonly type: 'charge' }
  /** Assault: the ship caught a drop. */
  | { readonly type: 'powerUp'; readonly power: Power }
  /** Assault: the ship's shield took a hit. */
  | { readonly type: 'shielded' };

export type EventOf<Type> = Extract<StarWarEvent, { type: Type }>;

/** Where the rules note what happens. It is undefined when no one asks. */
export type Log = StarWarEvent[] | undefined;
