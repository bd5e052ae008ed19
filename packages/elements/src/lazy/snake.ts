import { SNAKE_POSTER } from '../../../react/src/games/snake/poster';
import { SNAKE_PROPS } from '../props';
import { defineLazyTag } from './poster-view';

export type { SnakeElement } from '../snake';

defineLazyTag('gamelets-snake', SNAKE_PROPS, SNAKE_POSTER, () => import('../snake'));
