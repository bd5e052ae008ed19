import type { GameTypes, Options } from '../../player/game-types';

export interface DailyProps {
  /**
   * The same game for everyone that day: `true` for the player's own date, or a `'YYYY-MM-DD'`.
   * That text is the seed. With `storageKey` it keeps a streak.
   */
  daily?: boolean | string;
}

export interface DailyDefinition {
  /** The options of a day's game, given the host's, where that takes more than a seed. */
  dailyOptions?(day: string, options: Options): object | Promise<object>;
}

export interface DailySnapshot {
  /** With `daily` and `storageKey`: the days in a row on which it was finished without help. */
  readonly streak?: number;
}

export interface DailyResult {
  /** The day of a `daily` game, as `'YYYY-MM-DD'`. */
  readonly daily?: string;
}

export interface DailyTypes extends GameTypes {
  readonly props: DailyProps;
  readonly definition: DailyDefinition;
  readonly resolved: { readonly day?: string };
}
