import { useCallback } from 'react';
import {
  commandsIn,
  commandsOf,
  findCommand,
  type CommandPlace,
  type ListedCommand,
} from '../player/commands';
import { usePlayer } from './context';
import { usePlayerList, usePlayerState } from './hooks';

/** What a button needs to know of a command. */
export interface CommandState {
  readonly name: string;
  /** In the player's language. That of `pause` becomes Resume while the game is paused. */
  readonly label: string;
  /** SVG path data on a 24×24 grid, to be stroked. */
  readonly icon?: string;
  /** Whether it can run now. */
  readonly isEnabled: boolean;
  /** Set for a toggle. */
  readonly isOn?: boolean;
}

/** What `useCommand` returns. */
export interface UsedCommand extends CommandState {
  /** Does nothing unless it is enabled. As an `onClick`, it gives the keys back to the game. */
  run(event?: unknown): void;
}

function stateOf({ name, label, icon, isEnabled, isOn }: ListedCommand): CommandState {
  return { name, label, icon, isEnabled, isOn };
}

/** A command, for a button of your own. One that the game lacks just now is not enabled. */
export function useCommand(name: string): UsedCommand {
  const player = usePlayer();
  const command = usePlayerState((state) => {
    const found = findCommand(state, name) ?? commandsOf(state).find((each) => each.name === name);
    return found ? stateOf(found) : { name, label: state.t(name), isEnabled: false };
  });
  const run = useCallback(
    (event?: unknown) => {
      // After a click, Space must go back to the game and not press that button again.
      if (Object(event).detail > 0) player.element?.focus({ preventScroll: true });
      player.run(name);
    },
    [player, name],
  );
  return { ...command, run };
}

/** The commands that the default layout has in a place just now, in their order. */
export function useCommands(place: CommandPlace): readonly CommandState[] {
  return usePlayerList((state) => commandsIn(state, place).map(stateOf));
}
