import { Sokoban, type SokobanHandle, type SokobanProps } from '@gamelets/react/sokoban';
import { defineElement } from './element';
import { SOKOBAN_PROPS } from './props';
import type { GameElement } from './types';

/** A `<gamelets-sokoban>`. */
export type SokobanElement = GameElement<SokobanProps, SokobanHandle>;

declare global {
  interface HTMLElementTagNameMap {
    'gamelets-sokoban': SokobanElement;
  }
}

defineElement('gamelets-sokoban', Sokoban, SOKOBAN_PROPS);
