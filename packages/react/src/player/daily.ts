import { refuseOption } from '@gamelets/core/internal/checks';
import { GameError } from '@gamelets/core/internal/errors';
import { drawsSeed } from './attempts';
import type { Settings } from './contract';
import type { Options, RulesOf } from './game-types';
import type { Arrangement, FrameConfig } from './state';
import { withoutUnset } from './values';

const DAY = /^\d{4}-\d\d-\d\d$/;

/** The date where the player is, as `YYYY-MM-DD`. */
export function today(): string {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

function checkDay(daily: unknown): string {
  if (daily === true) return today();
  // A date that doesn't exist either fails to parse or rolls over.
  const isDay =
    typeof daily === 'string' && DAY.test(daily) && new Date(daily).toJSON()?.startsWith(daily);
  return isDay ? daily : refuseOption('daily', "true or a date as 'YYYY-MM-DD'", daily);
}

/** Refuses options that settle what the day is to settle. */
export function refuseBesideDaily(names: readonly string[]): never {
  throw new GameError('invalid-option', `daily can't be given with ${names.join(' or ')}`);
}

/** The day's text is the seed. A game that takes none needs its frame to make its options. */
export function arrangeDay(
  game: RulesOf,
  given: Options,
  { daily, challenge }: Settings,
  { optionsForDay }: FrameConfig,
): Arrangement | Promise<Arrangement> {
  if (challenge) refuseBesideDaily(['challenge']);
  const occasion = { day: checkDay(daily) };
  if (optionsForDay)
    return optionsForDay(occasion.day, given).then((options) => ({ options, occasion }));
  if (drawsSeed(game.setup(given), given))
    return { options: { ...given, seed: occasion.day }, occasion };
  const optionsThatFixSeed = Object.keys(given).filter((name) => {
    const others = withoutUnset({ ...given, [name]: undefined });
    return drawsSeed(game.setup(others), others);
  });
  if (optionsThatFixSeed.length > 0) refuseBesideDaily(optionsThatFixSeed);
  throw new GameError('invalid-option', 'daily needs a game whose setup has a seed');
}
