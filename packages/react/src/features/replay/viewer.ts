import type { GameEvent, Replay } from '@gamelets/core';
import type { Driver } from '../../player/clock';
import type { Command } from '../../player/commands';
import type { Player } from '../../player/contract';
import { CONFIRM, intentOfKey } from '../../player/keys';
import type { CleanUp } from '../../player/listen';
import { openPlayback, type Playback } from '../../player/playback';
import { prefersReducedMotion } from '../../player/reduced-motion';
import { NO_LIMITS, WATCHING_LIMITS } from '../../player/replay-limits';
import { shownStatus } from '../../player/state';
import { toGameError } from '../../player/values';
import { speed, viewer, type Viewer } from './watching';

export const SPEEDS = [0.5, 1, 2, 4, 8];

const PUZZLE_STEP_MS = 240;
/** An arrow moves a puzzle by one step, and a real-time game by this share of its length. */
const SKIP_SHARE = 0.05;

function createViewer(player: Player, playback: Playback, isPaused: boolean): Viewer {
  const { game } = player;
  const { length, position } = playback;
  const isPlaying = (): boolean => shownStatus(player.getState()) === 'playing';
  const driver: Driver = {
    stepMs: () => (game.tickMs?.(playback.state()) ?? PUZZLE_STEP_MS) / speed.of(player.getState()),
    step: () => show(true, playback.advance()),
  };

  function show(goesOn: boolean, events?: readonly GameEvent[]): void {
    const state = playback.state();
    const { outcome } = game.summary(state);
    const status = outcome === 'playing' && (!goesOn || position() === length) ? 'paused' : outcome;
    player.updateShow('replay', { status, state, driver }, events);
  }

  function seek(step: number): void {
    playback.seek(step);
    show(isPlaying());
  }

  /** At the end, it plays from the start. */
  function toggle(): void {
    if (isPlaying()) return player.pause();
    if (position() < length) return player.resume();
    playback.seek(0);
    show(true);
  }

  function changeSpeed(by: number): void {
    const present = speed.of(player.getState());
    player.set(speed, SPEEDS[SPEEDS.indexOf(present) + by] ?? present);
  }

  const skip = player.getState().pace.runsByItself ? Math.ceil(length * SKIP_SHARE) : 1;
  const keys = {
    ArrowLeft: () => seek(position() - skip),
    ArrowRight: () => seek(position() + skip),
    ArrowUp: () => changeSpeed(1),
    ArrowDown: () => changeSpeed(-1),
    Home: () => seek(0),
    End: () => seek(length),
  };
  const commands: Command[] = [
    { name: CONFIRM, run: toggle },
    ...Object.entries(keys).map(([key, run]) => ({ name: intentOfKey(key), repeats: true, run })),
  ];

  player.clock.reset();
  show(!isPaused);
  return { length, commands, position, seek };
}

/** Plays a replay in the game's place. A bad one shows its error instead. */
export function startViewer(player: Player, replay: Replay | string, isHosts: boolean): CleanUp {
  try {
    const playback = openPlayback(player.game, replay, isHosts ? WATCHING_LIMITS : NO_LIMITS);
    const isPaused = player.getState().props.paused ?? (isHosts && prefersReducedMotion());
    player.set(viewer, createViewer(player, playback, isPaused));
  } catch (cause) {
    if (isHosts) {
      player.updateShow('replay', { status: 'error', error: toGameError(cause) });
    } else {
      player.endShow('replay');
      player.report(cause);
    }
  }
  return () => player.set(viewer, undefined);
}
