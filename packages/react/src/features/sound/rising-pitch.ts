import type { GameCue } from './types';

/** A pentatonic scale, in semitones. A longer streak stays on its top note. */
const LADDER = [0, 2, 4, 7, 9, 12, 14, 16];

const RISING: readonly GameCue[] = ['score', 'bonus', 'hit'];

/** A pitch that climbs with successes in close succession. */
export interface RisingPitch {
  /** Counts a cue, and returns how many semitones up to play it. */
  pitchOf(cue: GameCue, nowSeconds: number): number;
  end(): void;
}

export function createRisingPitch(longestWaitSeconds: number): RisingPitch {
  let rung = 0;
  let lastAt = -Infinity;
  const end = (): void => void (lastAt = -Infinity);
  return {
    pitchOf(cue, now) {
      if (cue === 'hurt') end();
      if (!RISING.includes(cue)) return 0;
      rung = now - lastAt > longestWaitSeconds ? 0 : Math.min(rung + 1, LADDER.length - 1);
      lastAt = now;
      return LADDER[rung];
    },
    end,
  };
}
