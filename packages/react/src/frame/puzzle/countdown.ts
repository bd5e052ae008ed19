import type { Summary } from '@gamelets/core';
import { checkInteger } from '@gamelets/core/internal/checks';
import type { ReactNode } from 'react';
import type { FrameConfig, Source } from '../../player/state';
import type { GameResult } from '../../player/types';
import { toGameError } from '../../player/values';

/** What both puzzles take to be played against the clock. */
export interface CountdownProps {
  /**
   * Ends the game as lost after this long, 1 ms to 24 hours, counted from the first move and
   * without pauses. No replay proves it.
   */
  countdownMs?: number;
}

export type PuzzleResult<O, A, M extends Summary> = GameResult<O, A, M> & {
  /** Set if the countdown ran out. The replay is then unfinished. */
  readonly reason?: 'time';
};

/** The props that are given a result. */
export interface ResultProps<Result> {
  /** A game was won, or lost to the countdown. */
  onEnd?(result: Result): void;
  /** Your own content for the end screen, above its buttons. */
  endScreen?: ReactNode | ((result: Result) => ReactNode);
  /** Adds Share to the end screen. A function gives the link; `true` shares the page's. */
  share?: boolean | ((result: Result) => string);
}

const MAX_COUNTDOWN_MS = 86_400_000;

/** The source and the config of a puzzle with a `countdownMs`; for a bad one, its error. */
export function withCountdown(source: Source, countdownMs: unknown): [Source, FrameConfig] {
  if (countdownMs == null) return [source, {}];
  try {
    return [source, { countdownMs: checkInteger('countdownMs', countdownMs, 1, MAX_COUNTDOWN_MS) }];
  } catch (error) {
    return [toGameError(error), {}];
  }
}
