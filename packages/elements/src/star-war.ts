import { StarWar, type StarWarHandle, type StarWarProps } from '@gamelets/react/star-war';
import { defineTag } from './element';
import { STAR_WAR_PROPS } from './props';
import type { GameElement, JsxTag } from './types';

/** A `<gamelets-star-war>`. */
export type StarWarElement = GameElement<StarWarProps, StarWarHandle>;

declare global {
  interface HTMLElementTagNameMap {
    'gamelets-star-war': StarWarElement;
  }
}

declare module 'react' {
  namespace JSX {
    interface IntrinsicElements {
      'gamelets-star-war': JsxTag<StarWarProps, StarWarElement>;
    }
  }
}

defineTag('gamelets-star-war', StarWar, STAR_WAR_PROPS);
