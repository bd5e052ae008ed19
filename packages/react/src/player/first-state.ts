import { newAttempt, type Attempt } from './attempts';
import type { Config } from './config';
import { resolveOptions } from './resolve';
import type { PlayerState } from './state';
import { transition } from './status';

/** A board to stand behind the cover. Throws only if the game's own defaults are at fault too. */
function anyAttempt({ definition: { game }, hostOptions }: Config): Attempt {
  try {
    return newAttempt(game, hostOptions);
  } catch {
    return newAttempt(game, {});
  }
}

/** The state before mount. It draws no seed and loads nothing, so that hydration matches. */
export function firstState(config: Config): PlayerState {
  const unopened: PlayerState = {
    ...config,
    ...anyAttempt(config),
    status: 'loading',
    given: {},
    hasBeenPlayed: false,
    isPastStart: false,
    resolved: {},
    records: {},
    remembered: {},
    slices: new Map(),
    notices: [],
    isConnected: false,
    isSeen: false,
    isPageHidden: false,
    isEngaged: false,
    isWaitingForArt: false,
    revision: {},
  };
  const resolved = resolveOptions(unopened, () => undefined);
  const show = config.features.map((each) => each.firstShow?.(unopened)).find(Boolean);
  return { ...transition({ ...unopened, resolved, show }, { type: 'open' }).state, revision: {} };
}
