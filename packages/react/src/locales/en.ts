import { PUZZLE_MESSAGES } from '../boards/messages';
import { EDITOR_MESSAGES } from '../editor/messages';
import { ATTRACT_MESSAGES } from '../features/attract/messages';
import { CHALLENGE_MESSAGES } from '../features/challenge/messages';
import { COUNTDOWN_MESSAGES } from '../features/countdown/messages';
import { DAILY_MESSAGES } from '../features/daily/messages';
import { DESCRIBE_MESSAGES } from '../features/describe/messages';
import { FULL_SCREEN_MESSAGES } from '../features/full-screen/messages';
import { ADVICE_MESSAGES } from '../features/hints/advice-messages';
import { HINT_MESSAGES } from '../features/hints/messages';
import { MODE_MESSAGES } from '../features/modes/messages';
import { OPTIONS_MESSAGES } from '../features/options/messages';
import { RATING_MESSAGES } from '../features/rating/messages';
import { REPLAY_BAR_MESSAGES } from '../features/replay/bar-messages';
import { REPLAY_MESSAGES } from '../features/replay/messages';
import { SAVING_MESSAGES } from '../features/saving/messages';
import { SHARE_MESSAGES } from '../features/share/messages';
import { SHARING_MESSAGES } from '../features/share/sharing-messages';
import { SOUND_MESSAGES } from '../features/sound/messages';
import { TAKE_BACK_MESSAGES } from '../features/take-back/messages';
import { TIMED_MESSAGES } from '../features/timed/messages';
import { SLIDING_PUZZLE_MESSAGES } from '../games/sliding-puzzle/messages';
import { PUZZLE_SETTINGS_MESSAGES } from '../games/sliding-puzzle/settings-messages';
import { SNAKE_MESSAGES } from '../games/snake/messages';
import { SOKOBAN_LEVEL_MESSAGES } from '../games/sokoban/levels/messages';
import { SOKOBAN_MESSAGES } from '../games/sokoban/messages';
import { LEVEL_PROBLEM_MESSAGES } from '../games/sokoban/problem-messages';
import { SOKOBAN_TOOL_MESSAGES } from '../games/sokoban/tool-messages';
import { STAR_WAR_MESSAGES } from '../games/star-war/messages';
import { PART_MESSAGES } from '../parts/messages';
import { PLAYER_MESSAGES } from '../player/messages';
import { POSTER_MESSAGES } from '../poster/messages';

/** Every message in English, for translators. The games have them built in. */
export const en = {
  ...PLAYER_MESSAGES,
  ...PART_MESSAGES,
  ...POSTER_MESSAGES,
  ...ATTRACT_MESSAGES,
  ...CHALLENGE_MESSAGES,
  ...COUNTDOWN_MESSAGES,
  ...DAILY_MESSAGES,
  ...DESCRIBE_MESSAGES,
  ...FULL_SCREEN_MESSAGES,
  ...HINT_MESSAGES,
  ...ADVICE_MESSAGES,
  ...MODE_MESSAGES,
  ...OPTIONS_MESSAGES,
  ...RATING_MESSAGES,
  ...REPLAY_MESSAGES,
  ...REPLAY_BAR_MESSAGES,
  ...SAVING_MESSAGES,
  ...SHARE_MESSAGES,
  ...SHARING_MESSAGES,
  ...SOUND_MESSAGES,
  ...TAKE_BACK_MESSAGES,
  ...TIMED_MESSAGES,
  ...PUZZLE_MESSAGES,
  ...SLIDING_PUZZLE_MESSAGES,
  ...PUZZLE_SETTINGS_MESSAGES,
  ...SNAKE_MESSAGES,
  ...SOKOBAN_MESSAGES,
  ...LEVEL_PROBLEM_MESSAGES,
  ...SOKOBAN_LEVEL_MESSAGES,
  ...SOKOBAN_TOOL_MESSAGES,
  ...STAR_WAR_MESSAGES,
  ...EDITOR_MESSAGES,
};
