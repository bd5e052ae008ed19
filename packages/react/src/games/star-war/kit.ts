import type {
  StarWarAction,
  StarWarControl,
  StarWarOptions,
  StarWarState,
  StarWarSummary,
} from '@gamelets/core/star-war';
import { FIELD_HEIGHT, FIELD_WIDTH } from '@gamelets/core/internal/games/star-war/field';
import { ARROW_KEYS, REAL_TIME_KEYS } from '../../input/keyboard';
import type { Host } from '../../shell/useHost';
import { STAR_WAR_MESSAGES } from './messages';

export type StarWarHost = Host<
  StarWarOptions,
  StarWarState,
  StarWarAction,
  StarWarSummary,
  typeof STAR_WAR_MESSAGES
>;

export function padded(value: number, digits = 2): string {
  return String(value).padStart(digits, '0');
}

/** The action that takes a control down or up, if there is a control. */
export function hold(control: string | undefined, isDown: boolean): StarWarAction[] {
  return control
    ? [{ type: isDown ? 'press' : 'release', control: control as StarWarControl }]
    : [];
}

export const STAR_WAR_KIT: StarWarHost['kit'] = {
  messages: STAR_WAR_MESSAGES,
  keys: { left: ARROW_KEYS.left, right: ARROW_KEYS.right, fire: [' '], ...REAL_TIME_KEYS },
  steering: ['left', 'right', 'fire'],
  quitsFromStart: true,
  toActions: hold,
  shape: () => [FIELD_WIDTH, FIELD_HEIGHT],
  stats: (summary, t) => [
    [t('star-war.level'), padded(summary.level)],
    [t('star-war.score'), padded(summary.score, 4)],
    [t('star-war.lives'), padded(summary.lives)],
  ],
  // Shots and hits come several a second, so they only sound; a new level or a lost life is told.
  narrate(before, { level, score, lives, bullets, bannerTicks, saucer }, t) {
    const isHurt = lives < before.lives;
    if (isHurt || bannerTicks > before.bannerTicks) {
      const text = t('star-war.progress', { level, score, lives });
      return { text, cue: isHurt ? 'hurt' : 'bonus' };
    }
    if (score > before.score) return { cue: before.saucer && !saucer ? 'bonus' : 'hit' };
    return bullets.length > before.bullets.length ? { cue: 'fire' } : undefined;
  },
  loadAutoPlay: () => import('./StarWarAutoPlay'),
};
