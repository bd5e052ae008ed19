import type { GameEvent } from '@gamelets/core';
import type { GameTypes } from '../../player/game-types';
import type { PlayerResult } from '../../player/types';

export interface ShareProps<Result = PlayerResult> {
  /**
   * Adds Share to the end screen. `true` links to the page's path and its `#/` route, with no
   * query. A function gives the link, which may be relative to that.
   */
  share?: boolean | ((result: Result) => string);
}

/** One tick, or in a game in turns one move. */
export interface GameStep<State = unknown, Event = GameEvent> {
  readonly before: State;
  readonly after: State;
  readonly events: readonly Event[];
}

export interface ShareDefinition<State = unknown, Event = GameEvent> {
  /** A row of emoji that tells how a finished game went, for Share. It may `import()` its code. */
  story?(steps: Iterable<GameStep<State, Event>>): string | Promise<string>;
}

export interface ShareTypes extends GameTypes {
  readonly props: ShareProps;
  readonly definition: ShareDefinition;
}
