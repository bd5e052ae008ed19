import type { Replay } from '@gamelets/core';
import type { FrameFeature } from '../../parts/feature';
import { lazyPart } from '../../parts/on-demand';
import type { Player } from '../../player/contract';
import { CLOSE } from '../../player/keys';
import { together, type CleanUp } from '../../player/listen';
import { withModule } from '../../player/on-demand';
import { anything } from '../../player/prop-checks';
import { hasEnded, type PlayerState, type Show } from '../../player/state';
import { stableStringify } from '../../player/values';
import { REPLAY_MESSAGES } from './messages';
import { speed, viewer, type ReplayTypes } from './watching';

export type { ReplayProps } from './watching';

/** The host's `replay` prop, which the player can't close. */
const HOSTS_SHOW: Show = { name: 'replay', status: 'loading', endsAt: 'never' };
/** The game that has just ended. */
const OWN_SHOW: Show = { ...HOSTS_SHOW, endsAt: 'newRun' };

const load = (): Promise<typeof import('./watch')> => import('./watch');

function isOwnReplay({ show }: PlayerState): boolean {
  return show?.name === 'replay' && show.endsAt === OWN_SHOW.endsAt;
}

function watch(player: Player, replay: Replay | string, isHosts: boolean): CleanUp {
  player.set(speed, 1);
  return withModule(player, load, ({ startViewer }) => startViewer(player, replay, isHosts));
}

let lastNamed: { replay: unknown; name: string } | undefined;

/** Replays are compared by value, but a long one is not written out at each render. */
function nameOf(replay: unknown): string {
  if (!lastNamed || lastNamed.replay !== replay)
    lastNamed = { replay, name: stableStringify(replay) };
  return lastNamed.name;
}

/** The `replay` prop, and Watch replay on the end card. */
export const replay: FrameFeature<ReplayTypes> = {
  name: 'replay',
  props: { replay: anything },
  messages: REPLAY_MESSAGES,
  firstShow: ({ props }) => (props.replay ? HOSTS_SHOW : undefined),
  attach(player) {
    // A controller may outlive its view, and must not be left showing what nobody sees.
    const leave = (): void => player.endShow('replay');
    player.whenever(
      ({ props, element }) => element && props.replay && nameOf(props.replay),
      () => {
        player.beginShow(HOSTS_SHOW);
        return together(watch(player, player.getState().props.replay ?? '', true), leave);
      },
    );
    player.whenever(
      (state) => state.element && isOwnReplay(state),
      () =>
        together(watch(player, player.getReplay(), false), () => {
          if (isOwnReplay(player.getState())) leave();
        }),
    );
  },
  commands: (state) => [
    !state.show &&
      hasEnded(state.status) && {
        name: 'watch',
        places: ['card'],
        order: 1,
        run: (player) => player.beginShow(OWN_SHOW),
      },
    isOwnReplay(state) && {
      name: CLOSE,
      places: ['card'],
      isPrimary: true,
      // Ahead of a notice's, which goes with the replay if its code couldn't be fetched.
      order: -1,
      run: (player) => player.endShow('replay'),
    },
    ...(viewer.of(state)?.commands ?? []),
  ],
  fetchAhead: load,
  Bar: /* @__PURE__ */ lazyPart(async () => (await load()).ReplayBar),
};
