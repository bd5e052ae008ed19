import type {
  StarWarAction,
  StarWarControl,
  StarWarEvent,
  StarWarOptions,
  StarWarState,
  StarWarSummary,
} from '@gamelets/core/star-war';
import { forwardRef } from 'react';
import { useDemo } from '../../features/demo/useDemo';
import { SHARED_FEATURES } from '../../features/shared';
import { command } from '../../frame/commands';
import { FrameView } from '../../frame/FrameView';
import { usePlayerState } from '../../frame/hooks';
import { useTools } from '../../frame/on-demand';
import type { GameProps } from '../../frame/props';
import { useFrame } from '../../frame/useFrame';
import { usePanel } from '../../frame/usePanel';
import type { RealTimeIntent } from '../../input/commands';
import type { GameHandle } from '../../player/types';
import { STAR_WAR } from './definition';
import { Field, type StarWarSprites } from './Field';
import type { AllStarWarMessages } from './message-types';

/** The ref of `<StarWar>`. */
export type StarWarHandle = GameHandle<StarWarOptions, StarWarState, StarWarAction, StarWarSummary>;

/** The props of `<StarWar>`. The player may choose the mode, unless `mode` or `seed` is given. */
export interface StarWarProps
  extends
    StarWarOptions,
    GameProps<
      StarWarOptions,
      StarWarState,
      StarWarAction,
      StarWarSummary,
      AllStarWarMessages,
      StarWarControl | RealTimeIntent,
      StarWarEvent
    > {
  /** URLs of your own pictures: the ship (64×56), the enemies (50×40) and the saucer (72×32). */
  sprites?: StarWarSprites;
}

/** Shoot down a fleet before it reaches the safety line. */
export const StarWar = /* @__PURE__ */ forwardRef<StarWarHandle, StarWarProps>(function StarWar(
  { seed, mode, lives, timeLimitMs, targetScore, sprites, ...props },
  ref,
) {
  const frame = useFrame(STAR_WAR, { seed, mode, lives, timeLimitMs, targetScore }, props, ref);
  const { player, controller, t } = frame;
  const hasChoice = usePlayerState(
    player,
    ({ status }, { given }) => status === 'ready' && !('seed' in given || 'mode' in given),
  );
  const choices = usePanel({ intent: 'options', label: t('options'), isDisabled: !hasChoice });
  const tools = useTools(frame, () => import('./tools'), choices.request);
  const start = command(frame, 'start', controller.start);
  return (
    <FrameView
      frame={frame}
      features={SHARED_FEATURES}
      startCommands={hasChoice ? [start, choices.command] : undefined}
      panels={tools && choices.request && <tools.Choices frame={frame} onClose={choices.close} />}
      demoBar={useDemo(frame, () => import('./demo'))}
    >
      <Field frame={frame} sprites={sprites} />
    </FrameView>
  );
});
