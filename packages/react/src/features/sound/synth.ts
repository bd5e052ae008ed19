import type { Note, Tune } from './notes';

/** Long enough not to click, and too short to hear. */
const ATTACK_SECONDS = 0.004;
const SILENCE = 0.001;

let noise: AudioBuffer | undefined;

function makeNoise(sampleRate: number): AudioBuffer {
  const buffer = new AudioBuffer({ length: sampleRate, sampleRate });
  const samples = Float32Array.from({ length: sampleRate }, () => Math.random() * 2 - 1);
  buffer.copyToChannel(samples, 0);
  return buffer;
}

/** What to start, and the node that gives it a pitch. */
function sourceOf(
  audio: BaseAudioContext,
  wave: Note['wave'],
): [source: AudioScheduledSourceNode, pitched: OscillatorNode | BiquadFilterNode] {
  if (wave !== 'noise') {
    const oscillator = new OscillatorNode(audio, { type: wave });
    return [oscillator, oscillator];
  }
  noise ??= makeNoise(audio.sampleRate);
  const source = new AudioBufferSourceNode(audio, { buffer: noise });
  const band = new BiquadFilterNode(audio, { type: 'bandpass' });
  source.connect(band);
  return [source, band];
}

export function playTune(audio: BaseAudioContext, tune: Tune, semitonesUp = 0): void {
  for (const { wave, hz, toHz, seconds, gain, at } of tune) {
    const start = audio.currentTime + at;
    const end = start + seconds;
    const [source, pitched] = sourceOf(audio, wave);
    pitched.frequency.setValueAtTime(hz, start).exponentialRampToValueAtTime(toHz, end);
    pitched.detune.value = semitonesUp * 100;
    const envelope = new GainNode(audio, { gain: 0 });
    envelope.gain
      .setValueAtTime(0, start)
      .linearRampToValueAtTime(gain, start + ATTACK_SECONDS)
      .exponentialRampToValueAtTime(SILENCE, end);
    pitched.connect(envelope).connect(audio.destination);
    source.start(start);
    source.stop(end);
  }
}

export function playRecording(audio: BaseAudioContext, buffer: AudioBuffer): void {
  const source = new AudioBufferSourceNode(audio, { buffer });
  source.connect(audio.destination);
  source.start();
}
