import { A as AllStarWarMessages } from '../../message-types-N7q0U8_j.js';
export { S as StarWarMessages } from '../../message-types-N7q0U8_j.js';
import * as react from 'react';
import { StarWarOptions, StarWarState, StarWarAction, StarWarSummary, StarWarControl, StarWarEvent } from '../../../core/games/star-war/index.js';
import { d as GameProps, R as RealTimeIntent, c as GameHandle } from '../../props-BOof__QV.js';
import '../../messages-Cdy96lfl.js';
import '../../required-keys-DIfktnIK.js';
import '../../../core/index.js';

declare const SHIPS: {
    readonly ship: readonly [64, 56, "M0-28q6 6 7 22l3 2v-20h4v23l18 14v11l-20-5-4 3H0", "M0-15q5 5 4 16L0 4M14 6l14 10v3l-14-4", "M0 22h6l-3 6H0"];
    readonly drone: readonly [50, 40, "M0-14q13 0 15 10l3-14 7 6V8l-8 12-2-13q-4 8-15 8", "M0-8a8 8 0 010 16", "M0-4a4 4 0 010 8"];
    readonly fighter: readonly [50, 40, "M0-12l6-8 3 11 16-10-3 21-5 10-2-11-8 6-7 13", "M0-8h6L0 14M12-4l9-7-2 10", "M0-5h3L0 8"];
    readonly commander: readonly [50, 40, "M0-20l5 9 8-8 1 10 11 4V9l-5 11-3-12-6 3-3 7H0", "M0-3l17-3-4 13H0", "M3 1l10-3-2 6H4"];
};

/** The pictures that a host can replace. */
type StarWarSprites = {
    readonly [Name in keyof typeof SHIPS | 'saucer']?: string;
};

/** The ref of `<StarWar>`. */
type StarWarHandle = GameHandle<StarWarOptions, StarWarState, StarWarAction, StarWarSummary>;
/** The props of `<StarWar>`. The player may choose the mode, unless `mode` or `seed` is given. */
interface StarWarProps extends StarWarOptions, GameProps<StarWarOptions, StarWarState, StarWarAction, StarWarSummary, AllStarWarMessages, StarWarControl | RealTimeIntent, StarWarEvent> {
    /** The modes that the start screen offers, opening on the first. Default: classic and arcade. */
    modes?: readonly StarWarState['mode'][];
    /** URLs of your own pictures: the ship (64×56), the enemies (50×40) and the saucer (72×32). */
    sprites?: StarWarSprites;
}
/** Shoot down a fleet before it reaches the safety line. */
declare const StarWar: react.ForwardRefExoticComponent<StarWarProps & react.RefAttributes<StarWarHandle>>;

export { StarWar, type StarWarHandle, type StarWarProps };
