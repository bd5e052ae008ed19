import type { Game, GameEvent, Summary } from '@gamelets/core';
import { useMemo } from 'react';
import type { Player, Settings } from '../player/contract';
import { createController, playerOf, type ControllerOf } from '../player/controller';
import type { InitialView } from '../player/first-state';
import type { GameTypes, RulesOf, TypesOf } from '../player/game-types';
import { createPlayer } from '../player/player';
import type { Source } from '../player/state';
import type { BlockedEvent, GameController, GameSettings, GameSnapshot } from '../player/types';
import { useMountEffect, usePlayerState } from './hooks';

interface ControllerOptions extends InitialView {
  /** A controller to use as it is, whose owner configures it. */
  readonly controller?: { readonly internal: unknown };
}

/** The controller of a player that lasts as long as the calling component, or of a borrowed one. */
export function useController<T extends GameTypes>(
  game: RulesOf<T>,
  source: Source,
  settings: Settings,
  { controller: borrowed, ...initialView }: ControllerOptions = {},
): ControllerOf<T> {
  const controller = useMemo(
    () =>
      (borrowed as ControllerOf<T> | undefined) ??
      createController(createPlayer(game, source, settings, initialView) as Player<T>),
    // eslint-disable-next-line react-hooks/exhaustive-deps -- later values arrive by the effects below
    [game.id, borrowed],
  );
  const own = borrowed ? undefined : playerOf(controller);
  useMountEffect(() => own?.configure(source, settings));
  useMountEffect(() => own?.connect(), [own]);
  return controller;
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
  return useController<TypesOf<O, S, A, M, E>>(game, options ?? {}, settings ?? {});
}

/** Reads from a game, and re-renders only when the selection changes, compared shallowly. */
export function useGameState<O, S, A, M extends Summary, Selected = GameSnapshot<S, M>>(
  controller: GameController<O, S, A, M>,
  selector?: (snapshot: GameSnapshot<S, M>) => Selected,
): Selected {
  return usePlayerState(playerOf<TypesOf<O, S, A, M>>(controller), (snapshot) =>
    selector ? selector(snapshot) : (snapshot as Selected),
  );
}
