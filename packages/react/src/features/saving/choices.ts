import { isRecord } from '@gamelets/core/internal/checks';
import type { Player } from '../../player/contract';
import type { Options } from '../../player/game-types';
import type { PlayerState } from '../../player/state';
import { stableStringify } from '../../player/values';
import type { StoredEntry } from './format';
import type { Terms } from './saved-game';
import { slotOf } from './slot';
import { keepValue } from './values';

/** What was last chosen on the start screen, less what the host has settled since. */
export function findChoices({ values }: StoredEntry, state: PlayerState): Options | undefined {
  const { run, given, frame } = state;
  const stored: unknown = Object(values.chosen)[slotOf(run.game, given)];
  if (!frame.offered || !isRecord(stored)) return undefined;
  const open = Object.entries(stored).filter(
    ([name, value]) => frame.offered?.[name]?.includes(value) ?? !(name in given),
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

/** Stores what the player chose, if this change of state was a choice on the start screen. */
export function keepChoices(player: Player, { game, given }: Terms, previous: PlayerState): void {
  const { chosen, isSeedDrawn, frame } = player.getState();
  const isChoice = previous.status === 'ready' && isSeedDrawn && chosen !== previous.kept?.chosen;
  if (!frame.offered || !isChoice || stableStringify(chosen) === stableStringify(previous.chosen))
    return;
  void keepValue(player, 'chosen', (stored) => ({
    ...(isRecord(stored) && stored),
    [slotOf(game, given)]: chosen,
  }));
}
