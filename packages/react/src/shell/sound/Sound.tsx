import { useEffect } from 'react';
import type { Host } from '../useHost';
import { playTune } from './synth';

/** Gives the game's cues a sound for as long as it is mounted. */
export default function Sound({ host: { voice } }: { host: Host }): null {
  useEffect(() => {
    let audio: AudioContext | undefined;
    voice.playCue = (cue) => {
      // Before the first gesture a browser would hold the notes back, and warn.
      if (!window.AudioContext || navigator.userActivation?.hasBeenActive === false) return;
      audio ??= new AudioContext();
      if (audio.state === 'suspended') void audio.resume();
      playTune(audio, cue);
    };
    return () => {
      voice.playCue = undefined;
      void audio?.close();
    };
  }, [voice]);
  return null;
}
