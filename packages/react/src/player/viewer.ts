import type { GameEvent, Replay } from '@gamelets/core';
import type { Driver } from './clock';
import type { Player } from './contract';
import { NO_LIMITS, WATCHING_LIMITS } from './own-replays';
import { openPlayback } from './playback';
import { shownStatus } from './state';
import { toGameError } from './values';

/** The controls of a replay that is on show. */
export interface Viewer {
  readonly length: number;
  speed: number;
  position(): number;
  seek(step: number): void;
  /** Pauses or plays; at the end, plays from the start. */
  toggle(): void;
}

const PUZZLE_STEP_MS = 240;

function showReplay(
  player: Player,
  { replay, isHosts }: { replay: Replay | string; isHosts: boolean },
  isPaused: boolean,
): Viewer {
  const { game } = player;
  const playback = openPlayback(game, replay, isHosts ? WATCHING_LIMITS : NO_LIMITS);
  const isPlaying = (): boolean => shownStatus(player.getState()) === 'playing';
  const isAtEnd = (): boolean => playback.position() === playback.length;
  const driver: Driver = {
    stepMs: () => (game.tickMs?.(playback.state()) ?? PUZZLE_STEP_MS) / viewer.speed,
    step: () => show(true, playback.advance()),
  };

  function show(goesOn: boolean, events?: readonly GameEvent[]): void {
    const state = playback.state();
    const { outcome } = game.summary(state);
    const status = outcome === 'playing' && (!goesOn || isAtEnd()) ? 'paused' : outcome;
    player.show({ status, state, driver }, events);
  }

  const viewer: Viewer = {
    length: playback.length,
    speed: 1,
    position: playback.position,
    seek(step) {
      playback.seek(step);
      show(isPlaying());
    },
    toggle() {
      if (isPlaying()) return player.pause();
      if (!isAtEnd()) return player.resume();
      playback.seek(0);
      show(true);
    },
  };
  player.clock.reset();
  show(!isPaused);
  return viewer;
}

/** Plays the replay that the player was asked to watch. A bad one shows its error instead. */
export function startViewer(player: Player, isPaused: boolean): Viewer | undefined {
  const { mode } = player.getState();
  if (mode.kind !== 'replay') return undefined;
  try {
    return showReplay(player, mode, isPaused);
  } catch (cause) {
    const error = toGameError(cause);
    if (mode.isHosts) {
      player.show({ status: 'error', error });
    } else {
      player.returnFrom('replay');
      player.report(error);
    }
    return undefined;
  }
}
