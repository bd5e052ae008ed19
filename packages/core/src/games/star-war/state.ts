import type { Outcome } from '../../game';
import type { RandomState } from '../../random';

/** The centre of something, in pixels of the 1280×960 field. */
export interface StarWarPoint {
  readonly x: number;
  readonly y: number;
}

/** One ship of the fleet, 50×40. */
export interface StarWarEnemy extends StarWarPoint {
  /** Its place in a new fleet, row by row from 0. */
  readonly id: number;
  /** Its look, and in arcade mode its worth. */
  readonly kind: 'drone' | 'fighter' | 'commander';
}

/** What a player can hold down. */
export type StarWarControl = 'left' | 'right' | 'fire';

/** A moment of StarWar. */
export interface StarWarState {
  /** Which rules are in play. */
  readonly mode: 'classic' | 'arcade';
  /** The player's ship, 64×56. */
  readonly ship: StarWarPoint;
  /** The controls held down. */
  readonly held: Readonly<Record<StarWarControl, boolean>>;
  /** The living enemies, top row first. */
  readonly enemies: readonly StarWarEnemy[];
  /** The player's shots, radius 3. */
  readonly bullets: readonly StarWarPoint[];
  /** Arcade: the enemies' shots, radius 5. */
  readonly bombs: readonly StarWarPoint[];
  /** Arcade: the 16×16 blocks that are left of the shields. */
  readonly shields: readonly StarWarPoint[];
  /** Arcade: the bonus saucer, 72×32, with its pixels a tick and its worth. */
  readonly saucer: (StarWarPoint & { readonly speed: number; readonly points: number }) | null;
  /** Ticks for which the level's banner still shows and the fleet waits. */
  readonly bannerTicks: number;
  /** Arcade: ticks for which the ship, having been hit, is safe from bombs. */
  readonly safeTicks: number;
  /** 1 to 99. */
  readonly level: number;
  /** Lives left, the present one among them. */
  readonly lives: number;
  /** 0 to 9999. */
  readonly score: number;
  /** Whether the game goes on. It can't be won. */
  readonly outcome: Outcome;
  /** Bookkeeping, which may change in any release. */
  readonly internal: {
    readonly heading: 1 | -1;
    readonly ticksToStep: number;
    readonly ticksToFire: number;
    readonly ticksToBomb: number;
    readonly ticksToSaucer: number;
    readonly random: RandomState;
  };
}

type Writable<T> = { -readonly [Key in keyof T]: T[Key] };

/** The next state while one action builds it. Its fields are replaced; their arrays never change. */
export type Draft = Writable<Omit<StarWarState, 'internal'>> & {
  internal: Writable<StarWarState['internal']>;
};

/** Each field is named, since a spread would make a tick several times slower. */
export function draftOf(state: StarWarState): Draft {
  const { heading, ticksToStep, ticksToFire, ticksToBomb, ticksToSaucer, random } = state.internal;
  return {
    mode: state.mode,
    ship: state.ship,
    held: state.held,
    enemies: state.enemies,
    bullets: state.bullets,
    bombs: state.bombs,
    shields: state.shields,
    saucer: state.saucer,
    bannerTicks: state.bannerTicks,
    safeTicks: state.safeTicks,
    level: state.level,
    lives: state.lives,
    score: state.score,
    outcome: state.outcome,
    internal: { heading, ticksToStep, ticksToFire, ticksToBomb, ticksToSaucer, random },
  };
}
