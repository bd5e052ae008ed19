import { GameError } from '@gamelets/core/internal/errors';
import { newAttempt, readOptions, type Attempt } from './attempts';
import type { Settings } from './contract';
import type { RulesOf } from './game-types';
import type { FrameConfig, HostConfig, Mode, PlayerState, Source } from './state';
import { transition } from './status';

/** What a frame knows at its first render, which a server renders too. */
export interface InitialView {
  readonly mode?: Mode;
  readonly frame?: FrameConfig;
}

export function hostConfigOf({ paused, hasStartScreen }: Settings): HostConfig {
  return { paused: paused ?? undefined, hasStartScreen: hasStartScreen ?? undefined };
}

/** A board to stand behind the cover. Throws only if the game's own defaults are at fault too. */
function anyAttempt(game: RulesOf, source: Source): Attempt {
  try {
    if (source instanceof GameError) throw source;
    return newAttempt(game, readOptions(game, source));
  } catch {
    return newAttempt(game, {});
  }
}

/** The state before mount. It draws no seed and reads no storage, so that hydration matches. */
export function firstState(
  game: RulesOf,
  source: Source,
  settings: Settings,
  { mode = { kind: 'play' }, frame = {} }: InitialView,
): PlayerState {
  const unopened: PlayerState = {
    ...anyAttempt(game, source),
    status: 'loading',
    mode,
    given: {},
    hasBeenPlayed: false,
    isPastStart: false,
    host: hostConfigOf(settings),
    frame,
    records: {},
    remembered: {},
    storageGeneration: 0,
    occasion: {},
    streak: 0,
    failures: [],
    isSeen: false,
    isWaitingForArt: false,
  };
  const waitsForSave = !!(settings.storageKey || settings.defaultSave);
  // The date and a challenge are read after mount.
  const first = settings.daily || settings.challenge ? null : source;
  return transition(unopened, { type: 'open', source: first, waitsForSave }).state;
}
