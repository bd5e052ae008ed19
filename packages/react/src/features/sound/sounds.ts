import type { Definition, GameCue } from '../../frame/definition';
import type { Feature } from '../../frame/frame';
import { together } from '../../player/listen';
import type { Signal } from '../../player/requests';
import type { PlayerState } from '../../player/state';
import { playTune } from './synth';

function cueOf(signal: Signal, definition: Definition, state: PlayerState): GameCue | undefined {
  switch (signal.type) {
    case 'events':
      // Of all that one step did, the last to have a sound is heard.
      return signal.events
        .map((event) => definition.cueOf?.(event))
        .filter(Boolean)
        .at(-1);
    case 'blocked':
      return 'blocked';
    case 'rewind':
      return 'step';
    case 'end':
      return state.status === 'won' ? 'won' : 'lost';
  }
}

/** Gives the game's events a sound. A replay keeps its sounds; an attract mode is silent. */
export const playSounds: Feature = (player, getFrame) => {
  let audio: AudioContext | undefined;
  return together(
    player.onSignal((signal) => {
      const state = player.getState();
      const cue = cueOf(signal, getFrame().definition, state);
      if (!cue || state.mode.kind === 'autoplay') return;
      // Before the first gesture a browser would hold the notes back, and warn.
      if (!window.AudioContext || navigator.userActivation?.hasBeenActive === false) return;
      audio ??= new AudioContext();
      if (audio.state === 'suspended') void audio.resume();
      playTune(audio, cue);
    }),
    () => void audio?.close(),
  );
};
