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
import { ModeChoice, readModes, useOfferedModes } from '../modes';
import { reworded } from '../../frame/words';
import { useToolsWhenRunning } from '../../frame/on-demand';
import type { GameProps } from '../../frame/props';
import { useFrame } from '../../frame/useFrame';
import { usePanel } from '../../frame/usePanel';
import type { RealTimeIntent } from '../../input/commands';
import type { GameHandle } from '../../player/types';
import { STAR_WAR } from './definition';
import { Field, type StarWarSprites } from './Field';

const MODES = ['classic', 'arcade', 'assault'] as const;
const DEFAULT_MODES = ['classic', 'arcade'] as const;
const ASSAULT_WORDS = {
  'star-war.help': 'star-war.assaultHelp',
  'star-war.level': 'star-war.wave',
  'star-war.banner': 'star-war.waveBanner',
  'star-war.progress': 'star-war.waveProgress',
};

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
      StarWarControl | RealTimeIntent,
      StarWarEvent
    > {
  /** The modes that the start screen offers, opening on the first. Default: classic and arcade. */
  modes?: readonly StarWarState['mode'][];
  /** URLs of your own pictures: the ship (64×56), the enemies (50×40) and the saucer (72×32). */
  sprites?: StarWarSprites;
}

/** Shoot down a fleet before it reaches the safety line. */
export const StarWar = /* @__PURE__ */ forwardRef<StarWarHandle, StarWarProps>(function StarWar(
  { seed, mode, modes, lives, timeLimitMs, targetScore, sprites, ...props },
  ref,
) {
  const offer = readModes(MODES, mode, modes, !!props.controller);
  const options = { seed, mode: offer.mode, lives, timeLimitMs, targetScore };
  const plainFrame = useFrame(STAR_WAR, options, props, ref, {
    offered: { mode: offer.modes ?? (mode ? [] : DEFAULT_MODES) },
  });
  const { player, controller, t } = plainFrame;
  const offered = useOfferedModes(plainFrame, offer, DEFAULT_MODES);
  const shown = usePlayerState(player, ({ state }) => state.mode);
  // A host's own list is on the card. The default one is behind Options.
  const onCard = offer.modes && offered;
  const hasChoice = !!offered && !onCard;
  const help = onCard && { 'star-war.help': `star-war.${shown}Help` };
  const frame = reworded(plainFrame, shown === 'assault' ? ASSAULT_WORDS : { ...help });
  const choices = usePanel({ intent: 'options', label: t('options'), isDisabled: !hasChoice });
  const tools = useToolsWhenRunning(frame, () => import('./tools'), choices.request);
  const start = command(frame, 'start', controller.start);
  return (
    <FrameView
      frame={frame}
      features={SHARED_FEATURES}
      startCommands={hasChoice ? [start, choices.command] : undefined}
      startContent={onCard && <ModeChoice frame={frame} modes={onCard} chosen={shown} />}
      panels={
        tools &&
        choices.request && (
          <tools.Choices frame={frame} modes={DEFAULT_MODES} onClose={choices.close} />
        )
      }
      demoBar={useDemo(frame, () => import('./demo'))}
    >
      <Field frame={frame} sprites={sprites} createEffects={tools?.createEffects} />
    </FrameView>
  );
});
