import type {
  SlidingPuzzleAction as Action,
  SlidingPuzzleEvent as Event,
  SlidingPuzzleOptions as Options,
  SlidingPuzzleState as State,
  SlidingPuzzleSummary as Summary,
} from '@gamelets/core/sliding-puzzle';
import type { DailyTypes } from '../../features/daily/types';
import type { PuzzleIntent } from '../../frame/command-names';
import type { PuzzleProps } from '../../frame/props';
import type { PuzzleHandle } from '../../frame/types';
import type { TypesOf } from '../../player/game-types';

/** The ref of `<SlidingPuzzle>`. */
export type SlidingPuzzleHandle = PuzzleHandle<Options, State, Action, Summary>;

/** Whether tiles show their numbers over the picture, the picture alone, or numbers alone. */
export type SlidingPuzzleNumbers = 'on' | 'off' | 'only';

/** The props of `<SlidingPuzzle>`. Given `size`, `seed` or `tiles`, it has no start screen. */
export interface SlidingPuzzleProps
  extends
    Options,
    PuzzleProps<
      Options,
      State,
      Action,
      Summary,
      PuzzleIntent | 'quit' | 'peek' | 'small' | 'medium' | 'large',
      Event
    > {
  /** The URL of a picture of any shape, which is cropped to the board. */
  image?: string;
  /** The point of `image` that cropping keeps, each from 0 to 1. Default: its centre. */
  imagePosition?: { readonly x: number; readonly y: number };
  /** What tiles show until the player chooses otherwise. Default: `'on'`. */
  numbers?: SlidingPuzzleNumbers;
  /** Lets the player pick a photo, which goes nowhere but under `storageKey`. */
  allowFiles?: boolean;
}

export interface SlidingPuzzleTypes extends TypesOf<Options, State, Action, Summary, Event> {
  readonly props: Pick<
    SlidingPuzzleProps,
    'image' | 'imagePosition' | 'numbers' | 'allowFiles' | 'challenge'
  >;
  readonly resolved: Pick<DailyTypes['resolved'], 'day'>;
}
