import type { GameError } from '@gamelets/core';
import { readOptions } from './attempts';
import type { PlayerDefinition } from './definition';
import type { Feature } from './feature';
import type { GameTypes, Options } from './game-types';
import { CLOSE, type KeyMap } from './keys';
import { PLAYER_MESSAGES } from './messages';
import { paceOf, type Pace } from './pace';
import { checkProps, type PropChecks } from './prop-checks';
import { PLAYER_CHECKS, type PlayerProps } from './props';
import { createTranslate, type Translate } from './translate';
import { withoutUnset } from './values';

/** All that a host gives a player. */
export interface HostInput {
  readonly definition: PlayerDefinition;
  readonly features: readonly Feature[];
  readonly options?: unknown;
  /** The component's. */
  readonly props?: object;
  /** Those of `useGame`, if the player is that hook's. */
  readonly settings?: object;
}

/** That input, checked and with its defaults. */
export interface Config<T extends GameTypes = GameTypes> {
  readonly definition: PlayerDefinition<T> & T['definition'];
  readonly features: readonly Feature[];
  readonly pace: Pace;
  /** The host's options, before any feature has resolved them. */
  readonly hostOptions: Options;
  readonly props: PlayerProps & T['props'];
  /** What was wrong with the props that were passed over. */
  readonly faults: readonly GameError[];
  /** Whether the options and the callbacks come from `useGame`. */
  readonly isFromHook: boolean;
  readonly t: Translate;
  readonly keys: KeyMap;
}

/** A check for each prop that the player or a feature owns. Any other is an attribute of the root. */
export function propChecksOf(features: readonly Feature[]): PropChecks {
  return Object.assign({}, PLAYER_CHECKS, ...features.map(({ props }) => props));
}

function keysOf({ definition, features }: HostInput, pace: Pace, hosts?: KeyMap): KeyMap {
  const controlKeys = Object.entries(definition.controls).map(([name, { keys }]) => [name, keys]);
  return Object.assign(
    // First, since a key runs the first of its commands that is enabled.
    { [CLOSE]: ['Escape'] },
    Object.fromEntries(controlKeys),
    pace.commandKeys,
    ...features.map(({ keys }) => keys),
    definition.commandKeys,
    withoutUnset(hosts),
  );
}

/** Pure, so that a render can read the same config that its effect will give the player. */
export function readConfig(input: HostInput): Config {
  const { definition, features, options, settings } = input;
  const { game } = definition;
  const { props, faults } = checkProps(
    { ...input.props, ...settings },
    propChecksOf(features),
    definition,
  );
  const english = [definition, ...features].map(({ messages }) => messages ?? {});
  const pace = paceOf(game);
  return {
    definition,
    features,
    pace,
    hostOptions: readOptions(game, options),
    props,
    faults,
    isFromHook: !!settings,
    t: createTranslate([...english, PLAYER_MESSAGES], game.id, props),
    keys: keysOf(input, pace, (props as PlayerProps).keys),
  };
}
