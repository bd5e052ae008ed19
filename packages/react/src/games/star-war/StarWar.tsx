import {
  starWar,
  type StarWarAction,
  type StarWarControl,
  type StarWarOptions,
  type StarWarState,
  type StarWarSummary,
} from '@gamelets/core/star-war';
import { forwardRef } from 'react';
import type { RealTimeIntent } from '../../input/keyboard';
import type { CommonMessages } from '../../shell/all-messages';
import type { GameProps } from '../../shell/props';
import { Shell } from '../../shell/Shell';
import { anyHost, useHost } from '../../shell/useHost';
import { usePanel } from '../../shell/usePanel';
import { useEngineState } from '../../store/hooks';
import type { GameHandle } from '../../store/types';
import { Field, type StarWarSprites } from './Field';
import { STAR_WAR_KIT } from './kit';
import type { STAR_WAR_MESSAGES } from './messages';
import type { STAR_WAR_OPTION_MESSAGES } from './option-messages';

/** Every string of `<StarWar>`. */
export type StarWarMessages = CommonMessages &
  typeof STAR_WAR_MESSAGES &
  typeof STAR_WAR_OPTION_MESSAGES;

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
      StarWarMessages,
      StarWarControl | RealTimeIntent
    > {
  /** URLs of your own pictures: the ship (64×56), the enemies (50×40) and the saucer (72×32). */
  sprites?: StarWarSprites;
}

/** Shoot down a fleet before it reaches the safety line. */
export const StarWar = /* @__PURE__ */ forwardRef<StarWarHandle, StarWarProps>(function StarWar(
  { seed, mode, lives, sprites, ...props },
  ref,
) {
  const host = useHost(starWar, STAR_WAR_KIT, { seed, mode, lives }, props, ref);
  const { engine, t } = host;
  const hasChoice = useEngineState(
    engine,
    ({ status, given }) => status === 'ready' && !('seed' in given || 'mode' in given),
  );
  const options = usePanel(
    { intent: 'options', label: t('options'), isDisabled: !hasChoice },
    () => import('./StarWarChoices'),
    { host },
  );
  const start = { intent: 'start', label: t('start'), run: engine.controller.start };
  return (
    <Shell
      host={anyHost(host)}
      startCommands={hasChoice ? [start, options.command] : undefined}
      sheets={options.sheet}
    >
      <Field host={host} sprites={sprites} />
    </Shell>
  );
});
