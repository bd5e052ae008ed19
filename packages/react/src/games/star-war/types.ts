import type {
  StarWarAction,
  StarWarControl,
  StarWarEvent,
  StarWarOptions,
  StarWarState,
  StarWarSummary,
} from '@gamelets/core/star-war';
import type { ModesProps } from '../../features/modes';
import type { RealTimeIntent } from '../../frame/command-names';
import type { GameProps } from '../../frame/props';
import type { GameHandle } from '../../frame/types';
import type { TypesOf } from '../../player/game-types';
import type { SHIPS } from './shapes';

/** The ref of `<StarWar>`. */
export type StarWarHandle = GameHandle<StarWarOptions, StarWarState, StarWarAction, StarWarSummary>;

/** The props of `<StarWar>`. The player may choose the mode, unless `mode` or `seed` is given. */
export interface StarWarProps
  extends
    StarWarOptions,
    ModesProps<StarWarState['mode']>,
    GameProps<
      StarWarOptions,
      StarWarState,
      StarWarAction,
      StarWarSummary,
      StarWarControl | RealTimeIntent,
      StarWarEvent
    > {
  /** URLs of your own pictures: the ship (64×56), the enemies (50×40) and the saucer (72×32). */
  sprites?: { readonly [Name in keyof typeof SHIPS | 'saucer']?: string };
}

export interface StarWarTypes extends TypesOf<
  StarWarOptions,
  StarWarState,
  StarWarAction,
  StarWarSummary,
  StarWarEvent
> {
  readonly props: Pick<StarWarProps, 'sprites'>;
}
