import {
  SlidingPuzzle,
  type SlidingPuzzleHandle,
  type SlidingPuzzleProps,
} from '@gamelets/react/sliding-puzzle';
import { defineElement } from './element';
import { SLIDING_PUZZLE_PROPS } from './props';
import type { GameElement } from './types';

/** A `<gamelets-sliding-puzzle>`. */
export type SlidingPuzzleElement = GameElement<SlidingPuzzleProps, SlidingPuzzleHandle>;

declare global {
  interface HTMLElementTagNameMap {
    'gamelets-sliding-puzzle': SlidingPuzzleElement;
  }
}

defineElement('gamelets-sliding-puzzle', SlidingPuzzle, SLIDING_PUZZLE_PROPS);
