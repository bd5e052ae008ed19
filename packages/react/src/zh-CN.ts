import type { en } from './en';
import { SHARED_ZH_CN } from './features/zh-CN';
import { SLIDING_PUZZLE_ZH_CN } from './games/sliding-puzzle/zh-CN';
import { SNAKE_ZH_CN } from './games/snake/zh-CN';
import { SOKOBAN_ZH_CN } from './games/sokoban/zh-CN';
import { STAR_WAR_ZH_CN } from './games/star-war/zh-CN';
import { OWN_GAME_ZH_CN } from './own-game/zh-CN';

/** Simplified Chinese, for the `messages` prop of any of the games. */
export const zhCN: typeof en = {
  ...SHARED_ZH_CN,
  ...OWN_GAME_ZH_CN,
  ...SLIDING_PUZZLE_ZH_CN,
  ...SNAKE_ZH_CN,
  ...SOKOBAN_ZH_CN,
  ...STAR_WAR_ZH_CN,
};
