import { byRevision } from './by-revision';
import type { Player } from './contract';
import type { GameTypes } from './game-types';
import { CONFIRM } from './keys';
import { standardCommands } from './standard-commands';
import { featuresOf, isGated, type PlayerState } from './state';

/** Where the default layout has a command's button. */
export type CommandPlace = 'card' | 'toolbar' | 'header';

/** Something that can be asked for, by key, gamepad, button or the handle. */
export interface Command<T extends GameTypes = GameTypes> {
  /** Names its keys, and its button's `data-intent`. Of several alike, the first enabled one runs. */
  readonly name: string;
  /** Default: the message of its name. */
  readonly label?: string;
  /** SVG path data, 24×24, stroked. */
  readonly icon?: string;
  /** Default: true. */
  readonly isEnabled?: boolean;
  /** For a toggle. */
  readonly isOn?: boolean;
  readonly places?: readonly CommandPlace[];
  /** Lower comes first. Default: 0. */
  readonly order?: number;
  /** The name of a command whose button this one stands in for. */
  readonly replaces?: string;
  /** Whether it may be a card's main button, which Enter presses. The first such one is. */
  readonly isPrimary?: boolean;
  /** Whether a held key repeats it. */
  readonly repeats?: boolean;
  /** Whether it controls what is on show in the game's place, and so can't be taken away. */
  readonly isEssential?: boolean;
  run(player: Player<T>): void;
}

export type ListedCommand = Command & Required<Pick<Command, 'label' | 'isEnabled' | 'places'>>;

/** Every command of the moment, with those that the host has taken away. */
export function allCommandsOf(state: PlayerState): ListedCommand[] {
  const commands = [
    standardCommands(state),
    ...featuresOf(state).map((each) => each.commands?.(state)),
  ]
    .flat()
    .filter((command) => !!command)
    .sort((a, b) => (a.order ?? 0) - (b.order ?? 0));
  return commands.map((command) => {
    const { name, label = state.t(name), isEnabled = true, places = [], isEssential } = command;
    const isOfGame = !isEssential && (places.includes('toolbar') || places.includes('card'));
    const isCovered = state.show ? places.includes('toolbar') : isGated(state);
    return { ...command, label, places, isEnabled: isEnabled && !(isOfGame && isCovered) };
  });
}

export function isTakenAway({ props }: PlayerState, name: string): boolean {
  return !!props.disableCommands?.includes(name);
}

/** The one list that keys, gamepads, buttons and the handle all run. */
export const commandsOf = /* @__PURE__ */ byRevision((state: PlayerState) =>
  allCommandsOf(state).filter(({ name, isEssential }) => isEssential || !isTakenAway(state, name)),
);

/** The commands that have a button there. */
export function commandsIn(state: PlayerState, place: CommandPlace): ListedCommand[] {
  const placed = commandsOf(state).filter(({ places }) => places.includes(place));
  return placed.filter(({ name }) => !placed.some(({ replaces }) => replaces === name));
}

/** The command that a name would run now. */
export function findCommand(state: PlayerState, name: string): ListedCommand | undefined {
  const named = commandsOf(state).find((each) => each.isEnabled && each.name === name);
  if (named || name !== CONFIRM) return named;
  return commandsIn(state, 'card').find(({ isEnabled, isPrimary }) => isEnabled && isPrimary);
}

export const enabledCommandNames = /* @__PURE__ */ byRevision((state: PlayerState) => [
  ...new Set(commandsOf(state).flatMap(({ name, isEnabled }) => (isEnabled ? name : []))),
]);
