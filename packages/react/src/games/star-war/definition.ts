import { ASSAULT_WIDTH } from '@gamelets/core/internal/games/star-war/assault/field';
import { FIELD_HEIGHT, FIELD_WIDTH } from '@gamelets/core/internal/games/star-war/field';
import {
  starWar,
  type StarWarAction,
  type StarWarControl,
  type StarWarEvent,
  type StarWarOptions,
  type StarWarState,
  type StarWarSummary,
} from '@gamelets/core/star-war';
import type { Definition } from '../../frame/definition';
import type { Frame } from '../../frame/frame';
import { goalStats } from '../../frame/goals';
import { DIRECTION_KEYS, type Control } from '../../input/controls';
import type { TypesOf } from '../../player/game-types';
import { STAR_WAR_MESSAGES } from './messages';

export type StarWarTypes = TypesOf<
  StarWarOptions,
  StarWarState,
  StarWarAction,
  StarWarSummary,
  StarWarEvent
>;
export type StarWarFrame = Frame<StarWarTypes>;

export function padded(value: number, digits = 2): string {
  return String(value).padStart(digits, '0');
}

/** Assault's field stands upright. */
export function fieldWidthOf({ mode }: Pick<StarWarState, 'mode'>): number {
  return mode === 'assault' ? ASSAULT_WIDTH : FIELD_WIDTH;
}

function held(
  control: StarWarControl,
  keys: readonly string[],
  label?: string,
): Control<StarWarTypes> {
  return { keys, label, press: { type: 'press', control }, release: { type: 'release', control } };
}

export const STAR_WAR: Definition<StarWarTypes> = {
  game: starWar,
  messages: STAR_WAR_MESSAGES,
  messagePrefix: 'star-war.',
  voice: 'chip',
  controls: {
    left: held('left', DIRECTION_KEYS.left),
    right: held('right', DIRECTION_KEYS.right),
    fire: held('fire', [' '], 'star-war.fire'),
  },
  quitsFromStart: true,
  aspectRatio: (state) => fieldWidthOf(state) / FIELD_HEIGHT,
  stats: ({ level, score, lives, ...goals }, t) => [
    { label: t('star-war.level'), value: padded(level) },
    { label: t('star-war.score'), value: padded(score, 4) },
    { label: t('star-war.lives'), value: padded(lives) },
    ...goalStats(goals, t),
  ],
  reasonOf: ({ reason }) => reason,
  // Shots and hits come several a second, so they only sound.
  announce(event, { level, score, lives, assault }, t) {
    const progress = (): string => t('star-war.progress', { level, score, lives });
    switch (event.type) {
      case 'lifeLost':
        return progress();
      case 'levelUp':
        return assault?.boss ? `${progress()} · ${t('star-war.boss')}` : progress();
      case 'charge':
        return t('star-war.charge');
      case 'powerUp':
        return t(`star-war.${event.power}`);
    }
  },
  cueOf(event) {
    switch (event.type) {
      case 'fire':
        return 'fire';
      case 'kill':
        return event.kind === 'saucer' ? 'bonus' : 'hit';
      case 'lifeLost':
        return 'hurt';
      case 'levelUp':
      case 'powerUp':
        return 'bonus';
      case 'hit':
        return 'step';
      case 'shielded':
        return 'push';
      case 'warning':
      case 'charge':
        return 'blocked';
    }
  },
};
