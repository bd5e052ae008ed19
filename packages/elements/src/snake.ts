import { Snake, type SnakeHandle, type SnakeProps } from '@gamelets/react/snake';
import { defineElement } from './element';
import { SNAKE_PROPS } from './props';
import type { GameElement } from './types';

/** A `<gamelets-snake>`. */
export type SnakeElement = GameElement<SnakeProps, SnakeHandle>;

declare global {
  interface HTMLElementTagNameMap {
    'gamelets-snake': SnakeElement;
  }
}

defineElement('gamelets-snake', Snake, SNAKE_PROPS);
