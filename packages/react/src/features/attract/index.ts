import { GameError } from '@gamelets/core/internal/errors';
import type { FrameFeature } from '../../parts/feature';
import { lazyPart } from '../../parts/on-demand';
import type { Player } from '../../player/contract';
import { listen, together } from '../../player/listen';
import { withModule } from '../../player/on-demand';
import { showingOf, type PlayerState, type Show } from '../../player/state';
import { ATTRACT_MESSAGES } from './messages';
import type { AttractTypes } from './types';

export type { AttractDefinition, AttractProps, GamePilot } from './types';

type Definition = PlayerState<AttractTypes>['definition'];

/** It gives way to a game under way, since taking over would begin a fresh one in its place. */
const SHOW: Show = { name: 'autoplay', status: 'loading', endsAt: 'play' };

const load = (): Promise<typeof import('./play')> => import('./play');

function checkAutoPlay(name: string, value: unknown, definition?: Partial<Definition>): void {
  if (!value || definition?.autopilot || definition?.solver) return;
  throw new GameError('invalid-option', `${name} needs a definition with an autopilot or a solver`);
}

/** A host's start screen, or the offer to continue, still comes first. */
function takeOver(player: Player): void {
  const { props, kept } = player.getState();
  player.focus();
  if (props.startScreen || kept) player.endShow('autoplay');
  else player.start();
}

/** The game plays itself until somebody takes over. */
export const attract: FrameFeature<AttractTypes> = {
  name: 'autoplay',
  props: { autoPlay: checkAutoPlay },
  messages: ATTRACT_MESSAGES,
  firstShow: ({ props }) => (props.autoPlay ? SHOW : undefined),
  attach(player) {
    player.whenever(
      (state) => {
        const isFree = state.status !== 'error' && showingOf(state) !== 'replay';
        return isFree && state.props.autoPlay && state.element;
      },
      () => {
        if (!player.getState().hasBeenPlayed) player.beginShow(SHOW);
        return () => player.endShow('autoplay');
      },
    );
    player.whenever(
      (state) =>
        showingOf(state) === 'autoplay' &&
        state.status !== 'loading' &&
        state.element &&
        ([state.element, state.given] as const),
      ([root]) =>
        together(
          withModule(player, load, ({ playRounds }) => playRounds(player)),
          listen(root, 'click', ({ target }) => {
            // A button runs its own command, which after a take-over would be the game's Start.
            const clicked = target as Element;
            if (clicked.closest('[data-part=stage]') && !clicked.closest('button'))
              takeOver(player);
          }),
        ),
    );
  },
  commands: (state) => [
    showingOf(state) === 'autoplay' && {
      name: 'start',
      label: state.t('takeOver'),
      places: ['card'],
      isPrimary: true,
      isEssential: true,
      run: takeOver,
    },
  ],
  Bar: /* @__PURE__ */ lazyPart(async () => (await load()).AttractBar),
};
