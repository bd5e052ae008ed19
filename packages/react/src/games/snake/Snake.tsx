import type { Direction } from '@gamelets/core';
import {
  snake,
  type SnakeAction,
  type SnakeOptions,
  type SnakeState,
  type SnakeSummary,
} from '@gamelets/core/snake';
import { forwardRef } from 'react';
import type { RealTimeIntent } from '../../input/keyboard';
import type { CommonMessages } from '../../shell/all-messages';
import type { GameProps } from '../../shell/props';
import { Shell } from '../../shell/Shell';
import { anyHost, useHost } from '../../shell/useHost';
import { usePanel } from '../../shell/usePanel';
import { useEngineState } from '../../store/hooks';
import type { GameHandle } from '../../store/types';
import type { SnakeSprite } from './artist';
import { SNAKE_KIT } from './kit';
import { Legend } from './Legend';
import type { SNAKE_MESSAGES } from './messages';
import type { SNAKE_OPTION_MESSAGES } from './option-messages';
import { SnakeBoard } from './SnakeBoard';

/** Every string of `<Snake>`. */
export type SnakeMessages = CommonMessages & typeof SNAKE_MESSAGES & typeof SNAKE_OPTION_MESSAGES;

/** The ref of `<Snake>`. */
export type SnakeHandle = GameHandle<SnakeOptions, SnakeState, SnakeAction, SnakeSummary>;

/** The props of `<Snake>`. The player may choose the options left out, unless `seed` is given. */
export interface SnakeProps
  extends
    SnakeOptions,
    GameProps<
      SnakeOptions,
      SnakeState,
      SnakeAction,
      SnakeSummary,
      SnakeMessages,
      Direction | RealTimeIntent
    > {
  /** URLs of your own pictures for the head, facing up, and the four foods. */
  sprites?: { readonly [Name in SnakeSprite]?: string };
}

/** Size, speed, edges and food. */
const CHOICE_COUNT = 4;

/** Steer a growing snake to its food. */
export const Snake = /* @__PURE__ */ forwardRef<SnakeHandle, SnakeProps>(function Snake(
  { size, seed, tickMs, edges, food, sprites, ...props },
  ref,
) {
  const host = useHost(snake, SNAKE_KIT, { size, seed, tickMs, edges, food }, props, ref);
  const { engine, t } = host;
  const [isMixed, hasChoices] = useEngineState(engine, ({ run, status, given }) => [
    run.setup.food === 'mixed',
    status === 'ready' && !('seed' in given) && Object.keys(given).length < CHOICE_COUNT,
  ]);
  const options = usePanel(
    { intent: 'options', label: t('options'), isDisabled: !hasChoices },
    () => import('./SnakeChoices'),
    { host },
  );
  const start = { intent: 'start', label: t('start'), run: engine.controller.start };
  return (
    <Shell
      host={anyHost(host)}
      startCommands={hasChoices ? [start, options.command] : undefined}
      sheets={options.sheet}
      startContent={isMixed && <Legend host={host} sprites={sprites} />}
    >
      <SnakeBoard host={host} sprites={sprites} />
    </Shell>
  );
});
