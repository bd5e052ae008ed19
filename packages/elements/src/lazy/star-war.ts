import { STAR_WAR_POSTER } from '../../../react/src/games/star-war/poster';
import { STAR_WAR_PROPS } from '../props';
import { defineLazyTag } from './poster-view';

export type { StarWarElement } from '../star-war';

defineLazyTag('gamelets-star-war', STAR_WAR_PROPS, STAR_WAR_POSTER, () => import('../star-war'));
