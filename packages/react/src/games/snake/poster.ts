import { firstModeOf, FOUR_WAYS, ratioOfSize } from '../../poster/shape';
import type { PosterDefinition } from '../../poster/types';

export const SNAKE_POSTER: PosterDefinition = {
  id: 'snake',
  messages: { 'snake.title': 'Snake' },
  aspectRatio(props) {
    if (props.size) return ratioOfSize(props.size);
    return firstModeOf(props) === 'classic' ? 22 / 30 : 17 / 15;
  },
  controls: FOUR_WAYS,
  tools: ['pause'],
  ground: 'var(--_board)',
  art: [
    [
      'var(--_snake)',
      'M5 10a.4.4 0 0 1 0 .8H2.4A1.4 1.4 0 0 1 1 9.4V2.9a1.4 1.4 0 0 1 1.4-1.4h4.2a.85.85 0 1 1 0 1H2.5a.5.5 0 0 0-.5.5v6.4a.6.6 0 0 0 .6.6M9.8 1.5q0-.6.6-.6 0 .6-.6.6M8.8 9.7q0-.6.6-.6 0 .6-.6.6',
    ],
    ['var(--_red)', 'M9.8 1.6c1-.5.9 1.3 0 1.1-.9.2-1-1.6 0-1.1'],
    ['var(--_golden)', 'M8.8 9.8c1-.5.9 1.3 0 1.1-.9.2-1-1.6 0-1.1'],
    ['#fff', 'M7.4 1.35a.3.3 0 1 0 .01 0m0 .7a.3.3 0 1 0 .01 0'],
    ['#123', 'M7.5 1.5a.15.15 0 1 0 .01 0m0 .7a.15.15 0 1 0 .01 0'],
  ],
};
