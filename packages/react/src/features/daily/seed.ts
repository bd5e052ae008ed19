import { GameError } from '@gamelets/core/internal/errors';
import { drawsSeed } from '../../player/attempts';
import type { Options, RulesOf } from '../../player/game-types';
import { withoutUnset } from '../../player/values';

/** Refuses options that settle what the day is to settle. */
export function refuseBesideDaily(names: readonly string[]): never {
  throw new GameError('invalid-option', `daily can't be given with ${names.join(' or ')}`);
}

/** The day's text is the seed. Throws `GameError` if there is no seed to draw. */
export function seededBy(day: string, game: RulesOf, given: Options): Options {
  if (drawsSeed(game.setup(given), given)) return { ...given, seed: day };
  const optionsThatFixSeed = Object.keys(given).filter((name) => {
    const others = withoutUnset({ ...given, [name]: undefined });
    return drawsSeed(game.setup(others), others);
  });
  if (optionsThatFixSeed.length > 0) refuseBesideDaily(optionsThatFixSeed);
  throw new GameError('invalid-option', 'daily needs a game whose setup has a seed');
}
