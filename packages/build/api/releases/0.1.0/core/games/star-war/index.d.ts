import { O as Outcome, T as Tick, S as Summary, G as Game } from '../../game-Bjvm8JJQ.js';
import { R as RandomState } from '../../random-D-S0xlqp.js';

/** The centre of something, in pixels of the 1280×960 field. */
interface StarWarPoint {
    readonly x: number;
    readonly y: number;
}
/** One ship of the fleet, 50×40. */
interface StarWarEnemy extends StarWarPoint {
    /** Its place in a new fleet, row by row from 0. */
    readonly id: number;
    /** Its look, and in arcade mode its worth. */
    readonly kind: 'drone' | 'fighter' | 'commander';
}
/** What a player can hold down. */
type StarWarControl = 'left' | 'right' | 'fire';
/** A moment of StarWar. */
interface StarWarState {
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
    readonly saucer: (StarWarPoint & {
        readonly speed: number;
        readonly points: number;
    }) | null;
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

/** How a game of StarWar is set up. */
interface StarWarOptions {
    /** Decides the bombs and saucers of arcade mode. */
    readonly seed?: string | number;
    /** `'arcade'` adds enemy fire, shields and a saucer. Default: `'classic'`. */
    readonly mode?: 'classic' | 'arcade';
    /** 1 to 99. Default: 3. */
    readonly lives?: number;
}
interface ControlAction {
    readonly type: 'press' | 'release';
    readonly control: StarWarControl;
}
/** A control going down or up, or 10 ms passing. */
type StarWarAction = ControlAction | Tick;
/** StarWar's figures. */
interface StarWarSummary extends Summary {
    /** 1 to 99. */
    readonly level: number;
    /** Lives left. */
    readonly lives: number;
}
/** The rules of StarWar. */
declare const starWar: Game<StarWarOptions, StarWarState, StarWarAction, StarWarSummary>;

export { type StarWarAction, type StarWarControl, type StarWarEnemy, type StarWarOptions, type StarWarPoint, type StarWarState, type StarWarSummary, starWar };
