import { fixesSeed } from '../../player/attempts';
import type { GameTypes } from '../../player/game-types';
import type { PlayerState } from '../../player/state';

/** What a game with modes takes. */
export interface ModesProps<Mode extends string = string> {
  /** The modes that the start screen offers, opening on the first. Default: all of them. */
  modes?: readonly Mode[];
}

export type ModePictures = Readonly<
  Record<string, readonly (readonly [fill: string, path: string])[]>
>;

export interface ModesDefinition {
  /**
   * The values of the rules' `mode` option, the default first. Each is labelled by the message of
   * its name, and has that name with `Help` after it for its line.
   */
  readonly modes?: readonly string[];
  /** For each mode's tile: SVG paths on a 12×12 grid, back to front, each after its CSS colour. */
  readonly modePictures?: ModePictures;
}

export interface ModesTypes extends GameTypes {
  readonly props: ModesProps;
  readonly definition: ModesDefinition;
}

/** The modes that are the player's to choose among. */
export function offeredModes(state: PlayerState<ModesTypes>): readonly string[] {
  const { hostOptions, props, definition } = state;
  if (hostOptions.mode !== undefined) return [];
  if (props.modes) return [...new Set(props.modes)];
  const mayChoose = !props.disableCommands?.includes('options');
  return (mayChoose && definition.modes) || [];
}

/** Those that the start screen shows just now: two or more, or none. */
export function shownModes(state: PlayerState<ModesTypes>): readonly string[] {
  const offered = offeredModes(state);
  return offered.length > 1 && !fixesSeed(state.given) ? offered : [];
}

export function modeOf(
  setup: unknown,
  { definition }: PlayerState<ModesTypes>,
): string | undefined {
  return definition.modes && (Object(setup).mode ?? definition.modes[0]);
}
