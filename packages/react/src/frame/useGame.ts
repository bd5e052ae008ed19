import type { Game, GameEvent, Summary } from '@gamelets/core';
import { holds } from '../features/holds';
import { useSelection } from '../parts/hooks';
import { drawsSeed } from '../player/attempts';
import type { Player } from '../player/contract';
import type { PlayerDefinition } from '../player/definition';
import type { RulesOf, TypesOf } from '../player/game-types';
import { paceOf } from '../player/pace';
import type { BlockedEvent } from '../player/types';
import { controllerOf, playerOf } from './controller';
import { HOOK_FEATURES } from './hook-features';
import type { GameController, GameSettings, GameSnapshot } from './types';
import { useMountedPlayer } from './useMountedPlayer';

/** Until a component brings its own. A puzzle whose board is left open waits for it to be chosen. */
function bareDefinitionOf(game: RulesOf): PlayerDefinition {
  return {
    game,
    messages: {},
    controls: {},
    hasStartScreen: (options) =>
      paceOf(game).waitsForStart ||
      (Object.keys(options).length === 0 && drawsSeed(game.setup({}), {})),
  };
}

/**
 * Runs any `Game`, clock included, without an interface. The controller never changes and never
 * re-renders its caller: read from it with `useGameState`. If the game's setup has a `seed` that
 * `options` leaves out, each new game draws one.
 */
export function useGame<O, S, A, M extends Summary, E extends GameEvent = GameEvent>(
  game: Game<O, S, A, M, E>,
  options?: NoInfer<O>,
  settings?: GameSettings<NoInfer<O>, NoInfer<A>, NoInfer<M>, NoInfer<E> | BlockedEvent>,
): GameController<O, S, A, M> {
  const given = { options, settings: settings ?? {} };
  const first = {
    ...given,
    definition: bareDefinitionOf(game),
    features: [holds, ...HOOK_FEATURES],
  };
  return controllerOf(useMountedPlayer(first, given) as Player<TypesOf<O, S, A, M, E>>);
}

/** Reads from a game, and re-renders only when the selection changes, compared shallowly. */
export function useGameState<O, S, A, M extends Summary, Selected = GameSnapshot<S, M>>(
  controller: GameController<O, S, A, M>,
  selector?: (snapshot: GameSnapshot<S, M>) => Selected,
): Selected {
  const player = playerOf(controller);
  return useSelection(player, player.snapshotOf, (state) => {
    const snapshot = player.snapshotOf(state) as GameSnapshot<S, M>;
    return selector ? selector(snapshot) : (snapshot as Selected);
  });
}
