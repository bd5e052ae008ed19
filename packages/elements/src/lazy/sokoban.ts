import { SOKOBAN_POSTER } from '../../../react/src/games/sokoban/poster';
import { SOKOBAN_PROPS } from '../props';
import { defineLazyTag } from './poster-view';

export type { SokobanElement } from '../sokoban';

defineLazyTag('gamelets-sokoban', SOKOBAN_PROPS, SOKOBAN_POSTER, () => import('../sokoban'));
