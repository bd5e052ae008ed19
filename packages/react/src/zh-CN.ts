import type { SlidingPuzzleMessages } from './games/sliding-puzzle';
import { SLIDING_PUZZLE_ZH_CN } from './games/sliding-puzzle/zh-CN';
import type { SnakeMessages } from './games/snake';
import { SNAKE_ZH_CN } from './games/snake/zh-CN';
import type { SokobanMessages } from './games/sokoban';
import { SOKOBAN_ZH_CN } from './games/sokoban/zh-CN';
import type { StarWarMessages } from './games/star-war';
import { STAR_WAR_ZH_CN } from './games/star-war/zh-CN';
import { SHARED_ZH_CN } from './shell/zh-CN';

/** Simplified Chinese, for the `messages` prop of any of the games. */
export const zhCN: SlidingPuzzleMessages & SnakeMessages & SokobanMessages & StarWarMessages = {
  ...SHARED_ZH_CN,
  ...SLIDING_PUZZLE_ZH_CN,
  ...SNAKE_ZH_CN,
  ...SOKOBAN_ZH_CN,
  ...STAR_WAR_ZH_CN,
};
