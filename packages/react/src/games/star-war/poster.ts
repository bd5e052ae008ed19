import { firstModeOf } from '../../poster/shape';
import type { PosterDefinition } from '../../poster/types';

const RAIDER = 'l.5.3.5-.3.2.7-.4-.1-.3.5-.3-.5-.4.1z';
const STAR = 'h.06v.06h-.06z';

const drawnAt = (shape: string, ...places: string[]): string =>
  places.map((place) => `M${place}${shape}`).join('');

export const STAR_WAR_POSTER: PosterDefinition = {
  id: 'star-war',
  messages: { 'star-war.title': 'StarWar' },
  aspectRatio: (props) => (firstModeOf(props) === 'assault' ? 3 / 4 : 4 / 3),
  controls: ['left', 'right', 'fire'],
  tools: ['pause'],
  ground: 'var(--_sky)',
  art: [
    ['var(--_glow)', 'M-20 16Q6 6 32 16v99h-52'],
    [
      'var(--_star)',
      /* @__PURE__ */ drawnAt(
        STAR,
        '1 4',
        '11 5',
        '2 8',
        '9 9',
        '-2 3',
        '14 2',
        '13 8',
        '7 0',
        '3 -1',
      ),
    ],
    ['var(--_commander)', /* @__PURE__ */ drawnAt(RAIDER, '3.5 .7', '5.5 .7', '7.5 .7')],
    [
      'var(--_fighter)',
      /* @__PURE__ */ drawnAt(RAIDER, '2.5 2.2', '4.5 2.2', '6.5 2.2', '8.5 2.2'),
    ],
    ['var(--_bullet)', 'M5.95 8.8h.1v.5h-.1'],
    ['var(--_ship)', 'M6 9.6l.3 1 .7.5v.4l-.8-.2-.2.3-.2-.3-.8.2v-.4l.7-.5'],
  ],
};
