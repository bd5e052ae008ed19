import type { Feature } from '../../player/feature';
import { together } from '../../player/listen';
import { withModule } from '../../player/on-demand';
import { anything, isText, must, recordOf } from '../../player/prop-checks';
import { createSlice } from '../../player/slice';
import type { PlayerState } from '../../player/state';
import { closeAudio, wakeAudio } from './audio';
import { SOUND_MESSAGES } from './messages';
import type { SoundTypes } from './types';

export { CUES, VOICE_NAMES, type GameCue, type SoundDefinition, type SoundProps } from './types';

const SOUND_ICON = 'M3 10v4h3l5 4V6l-5 4zm12-1q2 3 0 6m3-9q5 6 0 12';
const MUTED_ICON = 'M3 10v4h3l5 4V6l-5 4zm13 0 4 4m-4 0 4-4';

/** The player's, until the host gives another `sound`. */
const choice = /* @__PURE__ */ createSlice<boolean | undefined>(undefined, { outlastsScope: true });

function isOn(state: PlayerState<SoundTypes>): boolean {
  return choice.of(state) ?? !!state.props.sound;
}

/** Its code is fetched when sound is first turned on. */
export const sound: Feature<SoundTypes> = {
  name: 'sound',
  props: {
    sound: anything,
    sounds: recordOf(must('a URL or false', (value) => isText(value) || value === false)),
  },
  messages: SOUND_MESSAGES,
  attach(player) {
    player.subscribe(({ props }, before) => {
      if (props.sound !== before.props.sound) player.set(choice, undefined);
    });
    player.whenever(
      (state) => isOn(state) && state.element,
      () =>
        together(
          withModule(
            player,
            () => import('./play-sounds'),
            ({ playSounds }) => playSounds(player),
          ),
          () => closeAudio(player),
        ),
    );
  },
  commands: (state) => [
    state.props.sound !== false && {
      name: 'sound',
      icon: isOn(state) ? SOUND_ICON : MUTED_ICON,
      isOn: isOn(state),
      places: ['header'],
      run(player) {
        const wasOn = isOn(player.getState());
        if (!wasOn) wakeAudio(player);
        player.set(choice, !wasOn);
      },
    },
  ],
};
