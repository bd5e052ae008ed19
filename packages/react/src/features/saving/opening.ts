// How a saved game, or the lack of one, reaches the player.
import type { Player } from '../../player/contract';
import type { Options } from '../../player/game-types';
import { hasStartScreen, type PlayerState } from '../../player/state';
import { stableStringify } from '../../player/values';
import { fieldsOf } from './format';
import { dueSave, triedSave, type SavingTypes } from './props';
import { hasMoves, readDefaultSave, type SavedGame, type Terms } from './saved-game';
import { slotOf } from './slot-name';

/** The name that the start screen's choices are remembered by. */
const CHOICES = 'chosen';

export function termsOf({ run, given, resolved }: PlayerState): Terms {
  return { game: run.game, given, allowedMs: resolved.allowedMs };
}

/** Puts a saved game in place of the present one, which keeps its screen where it can. */
export function showSaved(player: Player, { attempt: saved, wasQuit }: SavedGame): void {
  const state = player.getState();
  // It is played to its end, but the next game is one that the host offers now.
  const stillOffered = Object.entries(saved.chosen).filter(
    ([name, value]) => state.resolved.offered?.[name]?.includes(value) ?? true,
  );
  const attempt = { ...saved, chosen: Object.fromEntries(stillOffered) };
  const { status, kept, pace } = state;
  // Start would draw another shuffle, so an untouched one waits as a game that was quit does.
  if (!attempt.hasStarted && hasStartScreen(state) && !state.isPastStart) {
    return player.restore({ ...attempt, hasStarted: true }, { wasQuit: true });
  }
  player.restore(attempt, {
    wasQuit: status !== 'playing' && (wasQuit || !!kept),
    // Nobody could steer a real-time game that changed under their hands.
    goesOn: status === 'playing' && !pace.runsByItself,
  });
}

/** Opens the host's `defaultSave`, if it is due and no game has moves. Says whether it did. */
export function openDefaultSave(player: Player<SavingTypes>): boolean {
  const state = player.getState();
  const save = dueSave(state);
  if (!save) return false;
  let saved: SavedGame | undefined;
  try {
    if (!hasMoves(state.kept ?? state)) {
      saved = readDefaultSave(termsOf(state), save, state.resolved.offered);
    }
  } catch (error) {
    player.report(error);
  }
  if (saved) player.restore(saved.attempt);
  player.set(triedSave, stableStringify(save));
  return !!saved;
}

/** What was last chosen on the start screen, less what the host has settled since. */
export function findChoices({
  run,
  given,
  resolved,
  remembered,
}: PlayerState): Options | undefined {
  const { offered } = resolved;
  const stored = fieldsOf(remembered[CHOICES])[slotOf(run.game, given)];
  if (!offered || !stored) return undefined;
  const open = Object.entries(fieldsOf(stored)).filter(
    ([name, value]) => offered[name]?.includes(value) ?? !(name in given),
  );
  try {
    const chosen = Object.fromEntries(open);
    run.game.setup({ ...given, ...chosen });
    return chosen;
  } catch {
    // Another version may have offered choices that this one lacks.
    return undefined;
  }
}

/** Remembers what the player chose, if this change of state was a choice on the start screen. */
export function rememberChoices(player: Player, state: PlayerState, previous: PlayerState): void {
  const { chosen, isSeedDrawn, resolved, run, given } = state;
  const isChoice = previous.status === 'ready' && isSeedDrawn && chosen !== previous.kept?.chosen;
  if (!isChoice || !resolved.offered) return;
  if (stableStringify(chosen) === stableStringify(previous.chosen)) return;
  const slot = slotOf(run.game, given);
  player.remember(CHOICES, (all) => ({ ...fieldsOf(all), [slot]: chosen }));
}
