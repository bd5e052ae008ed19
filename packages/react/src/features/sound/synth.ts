import type { GameCue } from '../../frame/definition';

/** A wave that glides between two pitches as it fades. */
type Note = readonly [wave: OscillatorType, fromHz: number, toHz: number, seconds: number];

const chime = (...pitches: number[]): Note[] => pitches.map((hz) => ['triangle', hz, hz, 0.11]);

const TUNES: Readonly<Record<GameCue, readonly Note[]>> = {
  step: [['sine', 260, 200, 0.04]],
  push: [['triangle', 170, 110, 0.09]],
  blocked: [['sine', 110, 80, 0.08]],
  score: [['triangle', 520, 880, 0.1]],
  bonus: chime(660, 880, 1320),
  fire: [['sine', 980, 340, 0.07]],
  hit: [['sawtooth', 220, 45, 0.14]],
  hurt: [['sawtooth', 160, 30, 0.45]],
  won: chime(523, 659, 784, 1047),
  lost: [...chime(392, 330), ['triangle', 262, 196, 0.4]],
};
const VOLUME = 0.12;
const SILENCE = 0.001;

export function playTune(audio: AudioContext, cue: GameCue): void {
  let start = audio.currentTime;
  for (const [type, fromHz, toHz, seconds] of TUNES[cue]) {
    const end = start + seconds;
    const oscillator = new OscillatorNode(audio, { type });
    const envelope = new GainNode(audio);
    oscillator.frequency.setValueAtTime(fromHz, start).exponentialRampToValueAtTime(toHz, end);
    envelope.gain.setValueAtTime(VOLUME, start).exponentialRampToValueAtTime(SILENCE, end);
    oscillator.connect(envelope).connect(audio.destination);
    oscillator.start(start);
    oscillator.stop(end);
    start = end;
  }
}
