import { O as Outcome, T as Tick, S as Summary, G as Game } from '../../game-lC1oCClT.js';
import { T as TimedFigures, R as RandomState, a as TimedOptions } from '../../timed-BS5RxbHb.js';

/** The centre of something, in pixels of the field: 1280×960, or 720×960 in assault mode. */
interface StarWarPoint {
    readonly x: number;
    readonly y: number;
}
/** One ship of the fleet, 50×40. */
interface StarWarEnemy extends StarWarPoint {
    /** Its place in a new fleet, row by row from 0. Assault mode adds the wave × 100. */
    readonly id: number;
    /** Its look, and outside classic mode its worth. */
    readonly kind: 'drone' | 'fighter' | 'commander';
}

/** What a drop gives for 8 s: three bullets a shot, bullets that pass through enemies, or safety. */
type Power = 'spread' | 'pierce' | 'shield';
/** A boss's attack: a fan of bombs, a stream aimed at the ship, or a wall with one gap. */
type Pattern = 'fan' | 'stream' | 'wall';
/** The enemy of every fifth wave, 180×100. It comes down from above the field. */
interface Boss extends StarWarPoint {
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
interface Drop extends StarWarPoint {
    readonly power: Power;
}
/** What assault mode adds to a state. */
interface Assault {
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

type Attacker = StarWarEnemy['kind'] | 'boss';
/** What can happen in StarWar. Places are pixels of the field. */
type StarWarEvent = 
/** The ship fired a volley. */
{
    readonly type: 'fire';
}
/** Something was shot down, and the score rose by `points`. Assault adds the `chain`, 1 to 5. */
 | (StarWarPoint & {
    readonly type: 'kill';
    readonly kind: Attacker | 'saucer';
    readonly points: number;
    readonly chain?: number;
})
/** The fleet crossed the safety line, or a bomb or a diving enemy hit the ship. */
 | {
    readonly type: 'lifeLost';
    readonly cause: 'line' | 'bomb' | 'collision';
}
/** A fleet was cleared, and `level` begins. */
 | {
    readonly type: 'levelUp';
    readonly level: number;
}
/** Assault: a bullet struck an enemy here, and the enemy lives. */
 | (StarWarPoint & {
    readonly type: 'hit';
    readonly kind: Attacker;
})
/** Assault: the enemy here dives, or the boss attacks, in 400 ms. */
 | (StarWarPoint & {
    readonly type: 'warning';
    readonly kind: Attacker;
})
/** Assault: a volley of bombs was thrown from here. */
 | (StarWarPoint & {
    readonly type: 'enemyFire';
})
/** Assault: the last five of a wave begin to charge. */
 | {
    readonly type: 'charge';
}
/** Assault: the ship caught a drop. */
 | {
    readonly type: 'powerUp';
    readonly power: Power;
}
/** Assault: the ship's shield took a hit. */
 | {
    readonly type: 'shielded';
};

/** What a player can hold down. */
type StarWarControl = 'left' | 'right' | 'fire';
/** A moment of StarWar. */
interface StarWarState {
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
    readonly saucer: (StarWarPoint & {
        readonly speed: number;
        readonly points: number;
    }) | null;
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

/** How a game of StarWar is set up. */
interface StarWarOptions extends TimedOptions {
    /** Decides the bombs and saucers of arcade mode, and the waves of assault. */
    readonly seed?: string | number;
    /**
     * `'arcade'` adds enemy fire, shields and a saucer. `'assault'` has an upright field, diving
     * enemies, bosses and drops. Default: `'classic'`.
     */
    readonly mode?: 'classic' | 'arcade' | 'assault';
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
interface StarWarSummary extends Summary, TimedFigures {
    /** 1 to 99. In assault mode, the wave. */
    readonly level: number;
    /** Lives left. */
    readonly lives: number;
}
/** The rules of StarWar. */
declare const starWar: Game<StarWarOptions, StarWarState, StarWarAction, StarWarSummary, StarWarEvent>;

export { type StarWarAction, type StarWarControl, type StarWarEnemy, type StarWarEvent, type StarWarOptions, type StarWarPoint, type StarWarState, type StarWarSummary, starWar };
