/** Draws an effect at an age, which runs from 0 to just under 1. */
export type Effect = (age: number) => void;

/** The effects under way. They keep the time of the frames, so they stop with the game. */
export interface Timeline {
  add(durationMs: number, effect: Effect): void;
  /** Ages them all, and drops those that are over. `Infinity` ends them all. */
  advance(elapsedMs: number): void;
  /** True if there was any to draw. */
  draw(): boolean;
}

/** More than play ever has at once, though a host may dispatch minutes of it in one call. */
const MAX_EFFECTS = 64;

export function createTimeline(): Timeline {
  const playing: { readonly durationMs: number; readonly effect: Effect; age: number }[] = [];
  return {
    add(durationMs, effect) {
      if (playing.push({ durationMs, effect, age: 0 }) > MAX_EFFECTS) playing.shift();
    },
    advance(elapsedMs) {
      let kept = 0;
      for (const each of playing) {
        each.age += elapsedMs / each.durationMs;
        if (each.age < 1) playing[kept++] = each;
      }
      playing.length = kept;
    },
    draw() {
      for (const { effect, age } of playing) effect(age);
      return playing.length > 0;
    },
  };
}

/** Quick at first, then settling. */
export function easeOut(age: number): number {
  return 1 - (1 - age) ** 3;
}

/** An opacity that holds, and fades over the last `share` of a life. */
export function fadeOut(age: number, share = 0.4): number {
  return Math.min(1, (1 - age) / share);
}

/** The golden angle, in radians, which spreads any number of sparks evenly. */
export const SPARK_TURN = 2.4;

/** Another state with no time passing is a jump, as in a replay, and that ends every effect. */
export function timePassed<State extends { outcome: string }>(
  before: State | undefined,
  state: State,
  elapsedMs: number,
): number {
  // The end is drawn once as it comes, and again with the time of its frame.
  const isJump = state !== before && !elapsedMs && state.outcome === 'playing';
  return isJump ? Infinity : elapsedMs;
}
