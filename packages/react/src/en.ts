import { SHARED_EN } from './features/messages';
import { SLIDING_PUZZLE_MESSAGES } from './games/sliding-puzzle/messages';
import { SLIDING_PUZZLE_OPTION_MESSAGES } from './games/sliding-puzzle/option-messages';
import { SNAKE_MESSAGES } from './games/snake/messages';
import { SNAKE_OPTION_MESSAGES } from './games/snake/option-messages';
import { SOKOBAN_MESSAGES } from './games/sokoban/messages';
import { SOKOBAN_OPTION_MESSAGES } from './games/sokoban/option-messages';
import { STAR_WAR_MESSAGES } from './games/star-war/messages';
import { OWN_GAME_MESSAGES } from './own-game/messages';

/** Every message in English, for translators. The games have them built in. */
export const en = {
  ...SHARED_EN,
  ...OWN_GAME_MESSAGES,
  ...SLIDING_PUZZLE_MESSAGES,
  ...SLIDING_PUZZLE_OPTION_MESSAGES,
  ...SNAKE_MESSAGES,
  ...SNAKE_OPTION_MESSAGES,
  ...SOKOBAN_MESSAGES,
  ...SOKOBAN_OPTION_MESSAGES,
  ...STAR_WAR_MESSAGES,
};
