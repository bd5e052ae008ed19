import type { Replay } from '@gamelets/core';
import type { Driver } from '../../store/clock';
import type { Engine } from '../../store/engine-types';
import { openTimeline } from '../../store/timeline';

export interface Playback {
  readonly length: number;
  speed: number;
  position(): number;
  seek(step: number): void;
  /** Plays from the start. */
  rewind(): void;
}

const PUZZLE_STEP_MS = 240;

/** Puts a replay on show, as the engine's guest. Throws `GameError` for a bad one. */
export function startPlayback(
  engine: Engine,
  replay: Replay | string,
  isPaused: boolean,
): Playback {
  const { game } = engine;
  const timeline = openTimeline(game, replay);
  let position = 0;

  const driver: Driver = {
    stepMs: () => (game.tickMs?.(engine.getState().state) ?? PUZZLE_STEP_MS) / playback.speed,
    step: () => show(position + 1, true),
  };

  function show(step: number, isPlaying: boolean): void {
    position = Math.min(step, timeline.length);
    const state = timeline.stateAt(position);
    const { outcome } = game.summary(state);
    const goesOn = isPlaying && position < timeline.length;
    const status = outcome === 'playing' && !goesOn ? 'paused' : outcome;
    engine.update({ guest: { mode: 'replay', status, state, driver } });
  }

  const playback: Playback = {
    length: timeline.length,
    speed: 1,
    position: () => position,
    seek: (step) => show(step, engine.getState().status === 'playing'),
    rewind: () => show(0, true),
  };
  engine.clock.reset();
  show(0, !isPaused);
  return playback;
}
