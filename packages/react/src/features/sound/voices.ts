import type { GameCue, VoiceName } from './types';
import { A4, after, C4, C5, C6, E4, E5, G4, G5, glide, melody, tone } from './notes';
import type { Instrument, Tune } from './notes';

/** A set of sounds that belong together. All are in C major, so that those which overlap agree. */
export interface Voice {
  readonly tunes: Readonly<Record<GameCue, Tune>>;
  /** The longest wait that doesn't end a streak. */
  readonly streakSeconds: number;
}

const pluck: Instrument = (hz) => [
  tone('triangle', hz, 0.3, 0.14),
  tone('sine', hz * 2, 0.1, 0.04),
];
const marimba: Instrument = (hz) => [
  tone('sine', hz, 0.45, 0.16),
  tone('sine', hz * 4, 0.07, 0.04),
];
const bell: Instrument = (hz) => [tone('sine', hz, 0.55, 0.12), tone('sine', hz * 3, 0.2, 0.025)];
const bleep: Instrument = (hz) => [
  tone('square', hz, 0.18, 0.045),
  tone('triangle', hz, 0.25, 0.09),
];

/** The end waits for the sound of the move that brought it. */
const END_DELAY_SECONDS = 0.2;

function melodiesOn(instrument: Instrument): Pick<Voice['tunes'], 'bonus' | 'won' | 'lost'> {
  return {
    bonus: melody(instrument, 0.06, [C5, E5, G5]),
    won: after(END_DELAY_SECONDS, melody(instrument, 0.1, [G4, C5, E5, G5, E5, C6])),
    lost: after(END_DELAY_SECONDS, melody(instrument, 0.18, [A4, E4, C4])),
  };
}

const SOFT: Voice['tunes'] = {
  ...melodiesOn(pluck),
  step: [glide('triangle', 330, 260, 0.06, 0.08)],
  push: [glide('triangle', 240, 140, 0.14, 0.18)],
  blocked: [glide('triangle', 170, 120, 0.12, 0.16)],
  score: [glide('sine', G4, C5, 0.04, 0.1), ...after(0.03, pluck(C5))],
  fire: [glide('triangle', 980, 340, 0.09, 0.06)],
  hit: [glide('noise', 1400, 300, 0.16, 0.25), glide('triangle', C4, 110, 0.14, 0.12)],
  hurt: [glide('noise', 900, 120, 0.5, 0.4), glide('triangle', 220, 55, 0.5, 0.2)],
};

const THUD = [glide('triangle', 170, 90, 0.16, 0.18), glide('noise', 420, 260, 0.2, 0.3)];
const CLICK = [tone('noise', 2600, 0.025, 0.2), tone('triangle', 620, 0.04, 0.07)];

export const VOICES: Readonly<Record<VoiceName, Voice>> = {
  soft: { tunes: SOFT, streakSeconds: 5 },
  wood: {
    tunes: {
      ...SOFT,
      ...melodiesOn(marimba),
      step: [tone('noise', 900, 0.05, 0.16), glide('sine', 240, 180, 0.05, 0.06)],
      push: THUD,
      score: [glide('noise', 420, 260, 0.12, 0.25), ...after(0.07, marimba(C5))],
    },
    streakSeconds: 30,
  },
  glass: {
    tunes: {
      ...SOFT,
      ...melodiesOn(bell),
      push: [glide('noise', 700, 1500, 0.1, 0.14), ...after(0.07, [tone('sine', E4, 0.05, 0.08)])],
      score: after(0.07, [...CLICK, ...bell(C5)]),
    },
    streakSeconds: 4,
  },
  chip: {
    tunes: {
      ...SOFT,
      ...melodiesOn(bleep),
      fire: [glide('square', 1200, 300, 0.1, 0.035)],
      hit: [glide('noise', 1800, 300, 0.18, 0.25), glide('square', C4, 130, 0.14, 0.06)],
      hurt: [glide('noise', 1200, 90, 0.7, 0.45), glide('sawtooth', 190, 40, 0.6, 0.13)],
    },
    streakSeconds: 1.5,
  },
};
