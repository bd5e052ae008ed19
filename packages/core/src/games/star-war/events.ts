import type { StarWarEnemy } from './state';

/** What can happen in StarWar. Places are pixels of the field. */
export type StarWarEvent =
  /** The ship fired a volley. */
  | { readonly type: 'fire' }
  /** Something was shot down at (x, y), and the score rose by `points`. */
  | {
      readonly type: 'kill';
      readonly kind: StarWarEnemy['kind'] | 'saucer';
      readonly points: number;
      readonly x: number;
      readonly y: number;
    }
  /** The fleet crossed the safety line, or a bomb hit the ship. */
  | { readonly type: 'lifeLost'; readonly cause: 'line' | 'bomb' }
  /** A fleet was cleared, and `level` begins. */
  | { readonly type: 'levelUp'; readonly level: number };

export type EventOf<Type> = Extract<StarWarEvent, { type: Type }>;

/** Where the rules note what happens. It is undefined when no one asks. */
export type Log = StarWarEvent[] | undefined;
