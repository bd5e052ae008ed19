/** A wave that starts at once and dies away. Noise is a band round its pitch. */
export interface Note {
  readonly wave: Exclude<OscillatorType, 'custom'> | 'noise';
  readonly hz: number;
  /** The pitch that it glides to. */
  readonly toHz: number;
  readonly seconds: number;
  /** Its peak, where 1 is full scale. */
  readonly gain: number;
  /** Seconds from the start of its tune. */
  readonly at: number;
}

export type Tune = readonly Note[];

/** Makes a sound of one pitch. */
export type Instrument = (hz: number) => Tune;

export const [C4, E4, G4, A4, C5, E5, G5, C6] = [262, 330, 392, 440, 523, 659, 784, 1047];

export function glide(
  wave: Note['wave'],
  hz: number,
  toHz: number,
  seconds: number,
  gain: number,
): Note {
  return { wave, hz, toHz, seconds, gain, at: 0 };
}

export function tone(wave: Note['wave'], hz: number, seconds: number, gain: number): Note {
  return glide(wave, hz, hz, seconds, gain);
}

export function after(seconds: number, tune: Tune): Tune {
  return tune.map((note) => ({ ...note, at: note.at + seconds }));
}

/** Pitches in turn, `gap` seconds apart. */
export function melody(instrument: Instrument, gap: number, pitches: readonly number[]): Tune {
  return pitches.flatMap((hz, index) => after(index * gap, instrument(hz)));
}
