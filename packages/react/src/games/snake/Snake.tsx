import type { Direction } from '@gamelets/core';
import type {
  SnakeAction,
  SnakeEvent,
  SnakeOptions,
  SnakeState,
  SnakeSummary,
} from '@gamelets/core/snake';
import { forwardRef } from 'react';
import { useDemo } from '../../features/demo/useDemo';
import { SHARED_FEATURES } from '../../features/shared';
import { command } from '../../frame/commands';
import { FrameView } from '../../frame/FrameView';
import { usePlayerState } from '../../frame/hooks';
import { ModeChoice, readModes, useOfferedModes } from '../modes';
import { reworded } from '../../frame/words';
import { useToolsWhenRunning, useWaitForArt } from '../../frame/on-demand';
import type { GameProps } from '../../frame/props';
import { useFrame } from '../../frame/useFrame';
import { usePanel } from '../../frame/usePanel';
import type { RealTimeIntent } from '../../input/commands';
import type { GameHandle } from '../../player/types';
import { Board } from './Board';
import type { SnakeSprite } from './brushes';
import { SNAKE } from './definition';
import { Legend } from './Legend';
import { openChoices } from './open-choices';

const MODES = ['classic', 'rush', 'maze'] as const;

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
      Direction | RealTimeIntent,
      SnakeEvent
    > {
  /** The modes that the start screen offers, opening on the first. Default: classic alone. */
  modes?: readonly NonNullable<SnakeOptions['mode']>[];
  /** URLs of your own pictures for the head, facing up, and the four foods. */
  sprites?: { readonly [Name in SnakeSprite]?: string };
}

/** Steer a growing snake to its food. */
export const Snake = /* @__PURE__ */ forwardRef<SnakeHandle, SnakeProps>(function Snake(
  { size, seed, mode, modes, tickMs, edges, food, timeLimitMs, targetScore, sprites, ...props },
  ref,
) {
  const offer = readModes(MODES, mode, modes, !!props.controller);
  const options = { size, seed, mode: offer.mode, tickMs, edges, food, timeLimitMs, targetScore };
  const frame = useFrame(SNAKE, options, props, ref, { offered: { mode: offer.modes ?? [] } });
  const { player, controller, t } = frame;
  const offered = useOfferedModes(frame, offer);
  const [chosen, isMixed, hasChoices] = usePlayerState(
    player,
    ({ status }, { run, given }) =>
      [
        run.state.mode ?? 'classic',
        run.setup.food === 'mixed',
        status === 'ready' && openChoices(given).length > 0,
      ] as const,
  );
  const choices = usePanel({ intent: 'options', label: t('options'), isDisabled: !hasChoices });
  const needsArt = usePlayerState(player, ({ state }) => !!state.mode);
  const tools = useToolsWhenRunning(frame, () => import('./tools'), choices.request ?? needsArt);
  useWaitForArt(player, needsArt && !tools);
  const start = command(frame, 'start', controller.start);
  return (
    <FrameView
      frame={
        chosen === 'classic' ? frame : reworded(frame, { 'snake.help': `snake.${chosen}Help` })
      }
      features={SHARED_FEATURES}
      startCommands={hasChoices ? [start, choices.command] : undefined}
      startContent={
        <>
          {offered && <ModeChoice frame={frame} modes={offered} chosen={chosen} />}
          {isMixed && <Legend frame={frame} sprites={sprites} />}
        </>
      }
      panels={tools && choices.request && <tools.Choices frame={frame} onClose={choices.close} />}
      demoBar={useDemo(frame, () => import('./demo'))}
    >
      <Board frame={frame} sprites={sprites} createExtras={tools?.createExtras} />
    </FrameView>
  );
});
