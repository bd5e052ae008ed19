import type { Direction } from '@gamelets/core';
import type {
  SnakeAction,
  SnakeEvent,
  SnakeOptions,
  SnakeState,
  SnakeSummary,
} from '@gamelets/core/snake';
import type { ModesProps } from '../../features/modes';
import type { RealTimeIntent } from '../../frame/command-names';
import type { GameProps } from '../../frame/props';
import type { GameHandle } from '../../frame/types';
import type { TypesOf } from '../../player/game-types';
import type { SnakeSprite } from './brushes';

/** The ref of `<Snake>`. */
export type SnakeHandle = GameHandle<SnakeOptions, SnakeState, SnakeAction, SnakeSummary>;

/** The props of `<Snake>`. The player may choose the options left out, unless `seed` is given. */
export interface SnakeProps
  extends
    SnakeOptions,
    ModesProps<NonNullable<SnakeOptions['mode']>>,
    GameProps<
      SnakeOptions,
      SnakeState,
      SnakeAction,
      SnakeSummary,
      Direction | RealTimeIntent,
      SnakeEvent
    > {
  /** URLs of your own pictures for the head, facing up, and the four foods. */
  sprites?: { readonly [Name in SnakeSprite]?: string };
}

export interface SnakeTypes extends TypesOf<
  SnakeOptions,
  SnakeState,
  SnakeAction,
  SnakeSummary,
  SnakeEvent
> {
  readonly props: Pick<SnakeProps, 'sprites'>;
}
