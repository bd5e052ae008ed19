import type { en } from './en';
import { SHARED_ZH_CN } from './features/zh-CN';
import type { SlidingPuzzleMessages } from './games/sliding-puzzle/message-types';
import { SLIDING_PUZZLE_ZH_CN } from './games/sliding-puzzle/zh-CN';
import type { SnakeMessages } from './games/snake/message-types';
import { SNAKE_ZH_CN } from './games/snake/zh-CN';
import type { SokobanMessages } from './games/sokoban/message-types';
import { SOKOBAN_ZH_CN } from './games/sokoban/zh-CN';
import type { StarWarMessages } from './games/star-war/message-types';
import { STAR_WAR_ZH_CN } from './games/star-war/zh-CN';
import { OWN_GAME_ZH_CN } from './own-game/zh-CN';

const EVERY_MESSAGE: typeof en = {
  ...SHARED_ZH_CN,
  ...OWN_GAME_ZH_CN,
  ...SLIDING_PUZZLE_ZH_CN,
  ...SNAKE_ZH_CN,
  ...SOKOBAN_ZH_CN,
  ...STAR_WAR_ZH_CN,
};

// Hosts type their own translations with `typeof zhCN`, so that type gains no keys.
/** Simplified Chinese, for the `messages` prop of any of the games. */
export const zhCN: SlidingPuzzleMessages & SnakeMessages & SokobanMessages & StarWarMessages =
  EVERY_MESSAGE;
