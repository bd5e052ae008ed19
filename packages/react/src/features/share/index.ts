import type { FrameFeature } from '../../parts/feature';
import { lazyPart } from '../../parts/on-demand';
import { withModule } from '../../player/on-demand';
import { isFunction, must } from '../../player/prop-checks';
import { hasEnded } from '../../player/state';
import { SHARE_MESSAGES } from './messages';
import type { ShareTypes } from './types';

export type { GameStep, ShareDefinition, ShareProps } from './types';

const load = (): Promise<typeof import('./sharing')> => import('./sharing');

/** Share, on the end card. */
export const share: FrameFeature<ShareTypes> = {
  name: 'share',
  props: {
    share: must('true or a function', (value) => typeof value === 'boolean' || isFunction(value)),
  },
  messages: SHARE_MESSAGES,
  attach(player) {
    // A share sheet opens only during a gesture, so nothing that it needs can wait for the click.
    player.whenever(
      ({ props, status }) => !!props.share && hasEnded(status),
      () => withModule(player, load, ({ prepare }) => prepare(player), { isOptional: true }),
    );
  },
  commands: ({ props, status, show }) => [
    !!props.share &&
      hasEnded(status) &&
      !show && {
        name: 'share',
        places: ['card'],
        run: (player) => withModule(player, load, ({ shareResult }) => void shareResult(player)),
      },
  ],
  fetchAhead: ({ props }) => !!props.share && load(),
  panels: { share: /* @__PURE__ */ lazyPart(async () => (await load()).SharePanel) },
};
