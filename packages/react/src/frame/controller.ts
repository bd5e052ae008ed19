import { allCommandsOf } from '../player/commands';
import type { Player } from '../player/contract';
import type { GameTypes } from '../player/game-types';
import { resume, start } from '../player/standard-commands';
import type { GameController } from './types';

export type ControllerOf<T extends GameTypes = GameTypes> = GameController<
  T['options'],
  T['state'],
  T['action'],
  T['summary']
>;

/** The player behind a controller, which the public type hides. */
export function playerOf<T extends GameTypes = GameTypes>({
  internal,
}: {
  readonly internal: unknown;
}): Player<T> {
  return internal as Player<T>;
}

function createController(player: Player): ControllerOf {
  const getState = (): ReturnType<ControllerOf['getState']> => player.snapshotOf(player.getState());

  return {
    get element() {
      return player.element;
    },
    get internal() {
      return player;
    },
    attach: player.attach,
    focus: () => player.element?.focus(),
    start: () => start(player),
    pause: () => player.pause(),
    resume: () => resume(player),
    restart(options) {
      player.focus();
      // Passed straight to `onClick`, it gets an event where the options would be.
      const isEvent = 'preventDefault' in Object(options);
      if (options && !isEvent) player.newGame(options);
      else player.restart();
    },
    quit: () => player.quit(),
    run: player.run,
    dispatch: (...actions) => player.play(actions),
    undo: () => player.undo(),
    redo: () => player.redo(),
    // Like the others, it works though the host has taken its button away.
    hint: () =>
      allCommandsOf(player.getState())
        .find(({ name, isEnabled }) => name === 'hint' && isEnabled)
        ?.run(player),
    getState,
    getReplay: player.getReplay,
    subscribe(listener) {
      let told = getState();
      return player.subscribe(() => {
        if (getState() !== told) listener((told = getState()));
      });
    },
  };
}

const controllers = /* @__PURE__ */ new WeakMap<Player, ControllerOf>();

/** A player's public face. */
export function controllerOf<T extends GameTypes>(player: Player<T>): ControllerOf<T> {
  const controller = controllers.get(player) ?? createController(player);
  controllers.set(player, controller);
  return controller;
}
