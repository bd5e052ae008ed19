import { drawSeed } from '../../player/attempts';
import type { Settings } from '../../player/contract';
import { hasEnded, hasStartScreen } from '../../player/state';
import type { PlayerStore } from '../../player/store';
import { toGameError } from '../../player/values';
import { findChoices } from './choices';
import type { StoredEntry } from './format';
import { hasMoves, readDefaultSave, type SavedGame, type Terms } from './saved-game';

/** Another tab's untouched shuffle is no reason to take an end screen away. */
export function isWelcome({ view }: PlayerStore, saved?: SavedGame): boolean {
  return !saved || hasMoves(saved.attempt) || !hasEnded(view.getState().status);
}

/** Puts a saved game in place of the present one, which keeps its screen where it can. */
export function restore({ view, send }: PlayerStore, { attempt, wasQuit }: SavedGame): void {
  const state = view.getState();
  const { status, kept, run } = state;
  // Start would draw another shuffle, so an untouched one waits as a game that was quit does.
  if (!attempt.hasStarted && hasStartScreen(state) && !state.isPastStart) {
    return send({ type: 'restore', saved: { ...attempt, hasStarted: true }, wasQuit: true });
  }
  send({
    type: 'restore',
    saved: attempt,
    wasQuit: status !== 'playing' && (wasQuit || !!kept),
    // A real-time game that was only just begun isn't the one that the player expects to run.
    goesOn: status === 'playing' && (!run.game.tickMs || run.ticks > 0),
  });
}

/** Leaves the present game for what a reload would show, now that there is no save. */
export function beginAfresh(store: PlayerStore, entry?: StoredEntry): void {
  store.send({
    type: 'open',
    source: store.view.getState().given,
    waitsForSave: true,
    seed: drawSeed(),
  });
  finishLoading(store, entry);
}

/** The game to open with. A stored one comes before the host's, unless nobody has moved in it. */
export function chooseFirstGame(
  { view, raise }: PlayerStore,
  terms: Terms,
  stored: SavedGame | undefined,
  defaultSave: Settings['defaultSave'],
): SavedGame | undefined {
  if (stored && hasMoves(stored.attempt)) return stored;
  const { pending, frame } = view.getState();
  const shuffle = pending ? undefined : stored;
  try {
    return (defaultSave && readDefaultSave(terms, defaultSave, frame.offered)) || shuffle;
  } catch (cause) {
    raise({ type: 'error', error: toGameError(cause) });
    return shuffle;
  }
}

/** Ends `loading` if no game did, and gives the start screen the choices last made on it. */
export function finishLoading({ view, send }: PlayerStore, entry?: StoredEntry): void {
  const state = view.getState();
  const chosen = entry && findChoices(entry, state);
  if (state.status === 'loading') send({ type: 'loaded', seed: drawSeed(), chosen });
  else if (chosen) send({ type: 'choose', options: chosen, seed: drawSeed() });
}
