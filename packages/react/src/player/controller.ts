import { shallow } from 'zustand/vanilla/shallow';
import type { Player } from './contract';
import type { GameTypes } from './game-types';
import { snapshotOf } from './state';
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

/** A player's public face. */
export function createController<T extends GameTypes>(player: Player<T>): ControllerOf<T> {
  /** Focus moves first: the button that was clicked is about to leave the page. */
  function focusing<Args extends unknown[]>(action: (...args: Args) => void): typeof action {
    return (...args) => {
      player.focus();
      action(...args);
    };
  }

  return {
    get element() {
      return player.element;
    },
    get internal() {
      return player;
    },
    attach: player.attach,
    focus: () => player.element?.focus(),
    start: focusing(() => player.start()),
    pause: () => player.pause(),
    resume: focusing(() => player.resume()),
    restart: focusing((options) => {
      // Passed straight to `onClick`, it gets an event where the options would be.
      const isEvent = 'preventDefault' in Object(options);
      if (options && !isEvent) player.newGame(options);
      else player.restart();
    }),
    quit: () => player.quit(),
    dispatch: (...actions) => player.play(actions),
    undo: () => player.undo(),
    redo: () => player.redo(),
    hint: () => player.setHelp({ kind: 'hint' }),
    getState: () => snapshotOf(player.getState()),
    getReplay: player.getReplay,
    subscribe: (listener) =>
      player.subscribe((state, previous) => {
        const [now, before] = [snapshotOf(state), snapshotOf(previous)];
        // A summary follows from its state, but is a new object each time.
        if (!shallow({ ...now, summary: null }, { ...before, summary: null })) listener(now);
      }),
  };
}
