import { Snake, type SnakeHandle, type SnakeProps } from '@gamelets/react/snake';
import { defineTag } from './element';
import { SNAKE_PROPS } from './props';
import type { GameElement, JsxTag } from './types';

/** A `<gamelets-snake>`. */
export type SnakeElement = GameElement<SnakeProps, SnakeHandle>;

declare global {
  interface HTMLElementTagNameMap {
    'gamelets-snake': SnakeElement;
  }
}

declare module 'react' {
  namespace JSX {
    interface IntrinsicElements {
      'gamelets-snake': JsxTag<SnakeProps, SnakeElement>;
    }
  }
}

defineTag('gamelets-snake', Snake, SNAKE_PROPS);
