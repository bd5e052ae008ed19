import type { GameTypes } from '../../player/game-types';

/** What a game in turns takes to be played against the clock. */
export interface CountdownProps {
  /**
   * Ends the game as lost after this long, 1 ms to 24 hours, counted from the first move and
   * without pauses. No replay proves it.
   */
  countdownMs?: number;
}

export interface CountdownResult {
  /** Set if the countdown ran out. The replay is then unfinished. */
  readonly reason?: 'time';
}

export interface CountdownDefinition {
  /** Whether the header shows the time played, when there is no countdown. */
  readonly showsTime?: boolean;
}

export interface CountdownTypes extends GameTypes {
  readonly props: CountdownProps;
  readonly definition: CountdownDefinition;
}
