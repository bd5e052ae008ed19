import {
  SlidingPuzzle,
  type SlidingPuzzleHandle,
  type SlidingPuzzleProps,
} from '@gamelets/react/sliding-puzzle';
import { defineTag } from './element';
import { SLIDING_PUZZLE_PROPS } from './props';
import type { GameElement, JsxTag } from './types';

/** A `<gamelets-sliding-puzzle>`. */
export type SlidingPuzzleElement = GameElement<SlidingPuzzleProps, SlidingPuzzleHandle>;

declare global {
  interface HTMLElementTagNameMap {
    'gamelets-sliding-puzzle': SlidingPuzzleElement;
  }
}

declare module 'react' {
  namespace JSX {
    interface IntrinsicElements {
      'gamelets-sliding-puzzle': JsxTag<SlidingPuzzleProps, SlidingPuzzleElement>;
    }
  }
}

defineTag('gamelets-sliding-puzzle', SlidingPuzzle, SLIDING_PUZZLE_PROPS);
