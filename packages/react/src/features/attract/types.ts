import type { GameTypes } from '../../player/game-types';
import type { PlayerState } from '../../player/state';

/** The actions to play at the next step. */
export type GamePilot<State = unknown, Action = unknown> = {
  next(state: State): readonly Action[];
}['next'];

export interface AttractProps {
  /** Plays by itself while in view, until a player takes over. */
  autoPlay?: boolean;
}

export interface AttractDefinition<State = unknown, Action = unknown> {
  /** Makes a pilot for one game of `autoPlay`, and may `import()` it. Default: the `solver` plays. */
  autopilot?(): GamePilot<State, Action> | Promise<GamePilot<State, Action>>;
  /** The options of each of those games, counted from 0. Default: the host's. */
  autoPlayOptions?(round: number, player: PlayerState): object | undefined | Promise<object>;
}

export interface AttractTypes extends GameTypes {
  readonly props: AttractProps;
  readonly definition: AttractDefinition;
}
