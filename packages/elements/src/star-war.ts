import { StarWar, type StarWarHandle, type StarWarProps } from '@gamelets/react/star-war';
import { defineElement } from './element';
import { STAR_WAR_PROPS } from './props';
import type { GameElement } from './types';

/** A `<gamelets-star-war>`. */
export type StarWarElement = GameElement<StarWarProps, StarWarHandle>;

declare global {
  interface HTMLElementTagNameMap {
    'gamelets-star-war': StarWarElement;
  }
}

defineElement('gamelets-star-war', StarWar, STAR_WAR_PROPS);
