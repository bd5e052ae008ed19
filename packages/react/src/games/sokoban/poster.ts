import { FOUR_WAYS } from '../../poster/shape';
import type { PosterDefinition } from '../../poster/types';

export const SOKOBAN_POSTER: PosterDefinition = {
  id: 'sokoban',
  messages: { 'sokoban.title': 'Sokoban' },
  controls: FOUR_WAYS,
  tools: ['undo', 'redo', 'restart', 'hint', 'levels', 'options'],
  ground: 'var(--_wall)',
  art: [
    ['var(--_floor)', 'M1 1h10v6.5H9.5V11H1'],
    ['var(--_box)', 'M4.3 1.5h1.5V3H4.3'],
    ['var(--_box-on-goal)', 'M2 9h1.5v1.5H2'],
    ['#0004', 'M4.5 1.7l1.1 1.1V1.7L4.5 2.8M2.2 9.2l1.1 1.1V9.2l-1.1 1.1'],
    ['var(--_goal)', 'M8.8 1.8a.45.45 0 1 0 .01 0m0 .2a.25.25 0 1 1-.01 0'],
    ['var(--_player)', 'M2.9 3v-.4q0-.4.5-.4t.5.4V3'],
    ['#c68a5b', 'M3.4 1.5a.38.38 0 1 0 .01 0'],
    ['#ffc928', 'M2.95 1.8a.45.45 0 0 1 .9 0'],
  ],
};
