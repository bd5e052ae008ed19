import { FIELD_HEIGHT } from '@gamelets/core/internal/games/star-war/field';
import { starWar, type StarWarAction, type StarWarControl } from '@gamelets/core/star-war';
import { holds } from '../../features/holds';
import type { DefinitionOf } from '../../frame/definition';
import { DIRECTION_KEYS } from '../../input/controls';
import type { GameControl } from '../../player/definition';
import type { Feature } from '../../player/feature';
import { anything } from '../../player/prop-checks';
import { Field } from './Field';
import { fieldWidthOf, padded } from './measures';
import { STAR_WAR_MESSAGES } from './messages';
import { MODE_PICTURES } from './mode-pictures';
import type { StarWarTypes } from './types';

const SHIP_ICON = 'm12 1 4 11 7 6v5l-8-2-3 2-3-2-8 2v-5l7-6z';

function held(
  control: StarWarControl,
  keys: readonly string[],
  label?: string,
): GameControl<StarWarAction> {
  return { keys, label, press: { type: 'press', control }, release: { type: 'release', control } };
}

/** Like an arcade cabinet's menu, the start screen has a way out, if the host is listening. */
const quitFromStart: Feature = {
  name: 'quitFromStart',
  commands: ({ status, show, props }) => [
    status === 'ready' &&
      !show &&
      !!props.onQuit && {
        name: 'quit',
        places: ['card'],
        order: 9,
        run: (player) => player.quit(),
      },
  ],
};

export const STAR_WAR: DefinitionOf<StarWarTypes> = {
  game: starWar,
  messages: STAR_WAR_MESSAGES,
  voice: 'chip',
  controls: {
    left: held('left', DIRECTION_KEYS.left),
    right: held('right', DIRECTION_KEYS.right),
    fire: held('fire', [' '], 'star-war.fire'),
  },
  Board: Field,
  fillsStage: true,
  modes: ['classic', 'arcade', 'assault'],
  modePictures: MODE_PICTURES,
  features: [holds, quitFromStart, { name: 'sprites', props: { sprites: anything } }],
  aspectRatio: (state) => fieldWidthOf(state) / FIELD_HEIGHT,
  stats: ({ level, score, lives }, { assault }) => [
    { label: assault ? 'wave' : 'level', value: padded(level) },
    { label: 'score', value: padded(score, 4) },
    { label: 'lives', value: padded(lives), icon: SHIP_ICON },
  ],
  story: async (steps) => (await import('./story')).tellStory(steps),
  autopilot: async () => (await import('@gamelets/core/star-war/autopilot')).createAutopilot(),
  // Shots and hits come several a second, so they only sound.
  announce(event, { level, score, lives, assault }, t) {
    const progress = (): string =>
      t(assault ? 'star-war.waveProgress' : 'star-war.progress', { level, score, lives });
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
  cues(event) {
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
