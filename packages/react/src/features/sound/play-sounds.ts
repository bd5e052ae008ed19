import type { Player } from '../../player/contract';
import { listen, together, type CleanUp } from '../../player/listen';
import type { Signal } from '../../player/requests';
import { showingOf, type PlayerState } from '../../player/state';
import { wakeAudio } from './audio';
import { loadRecordings } from './recordings';
import { createRisingPitch } from './rising-pitch';
import { playRecording, playTune } from './synth';
import type { GameCue, SoundTypes } from './types';
import { VOICES } from './voices';

/** The events that a browser counts as a gesture. */
const GESTURES = ['keydown', 'mousedown', 'pointerup', 'touchend'];
/** More at once would be mud, and could clip. */
const MAX_SOUNDS_AT_ONCE = 3;

/** Something to be heard: its name in a host's `sounds`, and its built-in sound. */
type Happening = readonly [type: string, cue: GameCue | undefined];

function happeningsOf(signal: Signal, state: PlayerState<SoundTypes>): Happening[] {
  const { cues } = state.definition;
  switch (signal.type) {
    case 'events':
      return signal.events.map((event) => [
        event.type,
        typeof cues === 'function' ? cues(event) : cues?.[event.type],
      ]);
    case 'blocked':
      return [['blocked', 'blocked']];
    case 'rewind':
      return [['step', 'step']];
    case 'end':
      return [state.status === 'won' ? ['won', 'won'] : ['lost', 'lost']];
    default:
      return [];
  }
}

/** Long enough for audio to open at the first gesture. */
const MAX_DELAY_MS = 200;

/** Stopped audio, as in a phone call, would keep every sound and play them all at once. */
function whenRunning(audio: AudioContext, play: () => void): void {
  if (audio.state === 'running') return play();
  const madeAtMs = performance.now();
  audio.resume().then(
    () => performance.now() - madeAtMs < MAX_DELAY_MS && play(),
    () => {},
  );
}

/** Gives the game's events a sound. A replay keeps its sounds; an attract mode is silent. */
export function playSounds(player: Player<SoundTypes>): CleanUp {
  if (!window.AudioContext) return () => {};
  const { tunes, streakSeconds } = VOICES[player.getState().definition.voice ?? 'soft'];
  const pitch = createRisingPitch(streakSeconds);
  loadRecordings(player, player.getState().props.sounds);

  function soundsOf(signal: Signal): (AudioBuffer | GameCue)[] {
    const { props } = player.getState();
    // Undo is no event, so a host has no name to replace or silence it by.
    if (signal.type === 'rewind' && props.sounds) return [];
    const recordings = loadRecordings(player, props.sounds);
    const sounds = happeningsOf(signal, player.getState()).flatMap(([type, cue]) => {
      const url = props.sounds?.[type];
      // The built-in sound stands in for a recording that hasn't come.
      return url === false ? [] : (url && recordings.get(url)) || cue || [];
    });
    return [...new Set(sounds)].slice(-MAX_SOUNDS_AT_ONCE);
  }

  function hear(signal: Signal): void {
    if (showingOf(player.getState()) === 'autoplay') return;
    if (signal.type === 'newRun' || signal.type === 'rewind') pitch.end();
    const sounds = soundsOf(signal);
    const audio = sounds.length > 0 && wakeAudio(player);
    if (!audio) return;
    whenRunning(audio, () => {
      for (const sound of sounds) {
        if (typeof sound !== 'string') playRecording(audio, sound);
        else playTune(audio, tunes[sound], pitch.pitchOf(sound, audio.currentTime));
      }
    });
  }

  // A call or a locked screen stops audio on iOS until the next gesture, which may be on a button
  // of the host's. A real-time game's sounds come from its clock, too late to count.
  const page = player.element?.ownerDocument ?? document;
  return together(
    player.onSignal(hear),
    ...GESTURES.map((type) => listen(page, type, () => wakeAudio(player), { capture: true })),
  );
}
