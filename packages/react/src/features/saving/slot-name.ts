import { fingerprint } from '../../player/attempts';
import type { Options, RulesOf } from '../../player/game-types';

/**
 * Names the save for a host's options. Which options it fixed is part of the name, since the
 * player may have chosen the others. A game against a countdown has its own.
 */
export function slotOf(game: RulesOf, given: Options, allowedMs?: number): string {
  const names = Object.keys(given).sort();
  const timing = allowedMs ? [allowedMs] : [];
  return fingerprint([game.rulesVersion, names, game.setup(given), ...timing]);
}
