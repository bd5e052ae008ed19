// Which setups a challenge may have: those that the player could have chosen.
import { fixesSeed } from '../../player/attempts';
import type { Options } from '../../player/game-types';
import type { PlayerState } from '../../player/state';
import { stableStringify, withoutUnset } from '../../player/values';
import type { ChallengeTypes } from './types';

type State = PlayerState<ChallengeTypes>;

/** What the host gave, and what it left to the player. */
export interface Offer {
  readonly given: Options;
  readonly modes: readonly unknown[];
  readonly hasChoices: boolean;
}

export function offerOf(
  given: Options,
  offered: State['resolved']['offered'],
  state: State,
): Offer {
  if (fixesSeed(given)) return { given, modes: [], hasChoices: false };
  // A host's `modes` are on offer even where it has taken Options away.
  const listed = state.hostOptions.mode === undefined ? state.props.modes : undefined;
  return { given, modes: offered?.mode ?? listed ?? [], hasChoices: !!offered };
}

export function isOnOffer(definition: State['definition'], offer: Offer, setup: Options): boolean {
  const { game, takesAnyChallenge } = definition;
  const { given, modes, hasChoices } = offer;
  if (takesAnyChallenge && stableStringify(given) === stableStringify({})) return true;

  /** How many fields of the challenge's setup these options get wrong. */
  function faultsOf(options: Options): number {
    try {
      const ours: Options = Object(game.setup(options));
      const names = Object.keys({ ...ours, ...setup });
      return names.filter((name) => stableStringify(ours[name]) !== stableStringify(setup[name]))
        .length;
    } catch {
      return Infinity;
    }
  }

  const seeded = { ...given, ...('seed' in setup && { seed: setup.seed }) };
  const starts = [seeded, ...modes.map((mode) => ({ ...seeded, mode }))].filter(
    (start) => faultsOf(start) < Infinity,
  );
  // A choice that was made in one mode stays as the player goes to another.
  const picks = (hasChoices ? starts : [])
    .flatMap((start) => definition.choices?.(game.init(start)) ?? [])
    .filter(({ option }) => !(option in given))
    .flatMap(({ option, values }) => values.map(([value]) => withoutUnset({ [option]: value })));
  const nearer = (options: Options, pick: Options): Options =>
    faultsOf({ ...options, ...pick }) < faultsOf(options) ? { ...options, ...pick } : options;
  return starts.some((start) => faultsOf(picks.reduce(nearer, start)) === 0);
}
