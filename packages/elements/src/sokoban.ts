import { Sokoban, type SokobanHandle, type SokobanProps } from '@gamelets/react/sokoban';
import { defineTag } from './element';
import { SOKOBAN_PROPS } from './props';
import type { GameElement, JsxTag } from './types';

/** A `<gamelets-sokoban>`. */
export type SokobanElement = GameElement<SokobanProps, SokobanHandle>;

declare global {
  interface HTMLElementTagNameMap {
    'gamelets-sokoban': SokobanElement;
  }
}

declare module 'react' {
  namespace JSX {
    interface IntrinsicElements {
      'gamelets-sokoban': JsxTag<SokobanProps, SokobanElement>;
    }
  }
}

defineTag('gamelets-sokoban', Sokoban, SOKOBAN_PROPS);
