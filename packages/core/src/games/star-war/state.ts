import type { Outcome } from '../../game';
import type { RandomState } from '../../random';
import type { TimedFigures } from '../../timed';
import type { Writable } from '../../writable';
import type { Assault } from './assault/state';
import type { StarWarEnemy, StarWarPoint } from './pieces';

/** What a player can hold down. */
export type StarWarControl = 'left' | 'right' | 'fire';

/** A moment of StarWar. */
export interface StarWarState {
  /** Which rules are in play. */
  readonly mode: 'classic' | 'arcade' | 'assault';
  /** The player's ship, 64×56. */
  readonly ship: StarWarPoint;
  /** The controls held down. */
  readonly held: Readonly<Record<StarWarControl, boolean>>;
  /** The living enemies, top row first. Assault mode's keep that order as they fly about. */
  readonly enemies: readonly StarWarEnemy[];
  /** The player's shots, radius 3. */
  readonly bullets: readonly StarWarPoint[];
  /** Arcade and assault: the enemies' shots, radius 5. */
  readonly bombs: readonly StarWarPoint[];
  /** Arcade: the 16×16 blocks that are left of the shields. */
  readonly shields: readonly StarWarPoint[];
  /** Arcade: the bonus saucer, 72×32, with its pixels a tick and its worth. */
  readonly saucer: (StarWarPoint & { readonly speed: number; readonly points: number }) | null;
  /** Ticks for which the level's banner still shows and the fleet waits. */
  readonly bannerTicks: number;
  /** Arcade and assault: ticks for which the ship, having been hit, can't be hit again. */
  readonly safeTicks: number;
  /** Only in assault mode: its boss, drops, powers and chain. */
  readonly assault?: Assault;
  /** 1 to 99. */
  readonly level: number;
  /** Lives left, the present one among them. */
  readonly lives: number;
  /** 0 to 9999, and with no limit in assault mode. */
  readonly score: number;
  /** Whether the game goes on. Only a timed game can be won. */
  readonly outcome: Outcome;
  /** Only with a `timeLimitMs` or a `targetScore`. */
  readonly timed?: TimedFigures;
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

/** The next state while one action builds it. Its fields are replaced; their arrays never change. */
export type Draft = Writable<Omit<StarWarState, 'internal'>> & {
  internal: Writable<StarWarState['internal']>;
};

/** Each field is named, since a spread would make a tick several times slower. */
export function draftOf(state: StarWarState): Draft {
  const { heading, ticksToStep, ticksToFire, ticksToBomb, ticksToSaucer, random } = state.internal;
  const draft: Draft = {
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
  if (state.timed) draft.timed = state.timed;
  return draft;
}
