import type { OWN_GAME_MESSAGES } from './messages';

export const OWN_GAME_ZH_CN: typeof OWN_GAME_MESSAGES = {
  score: '得分',
  scoreVerdict: '得分：{score}',
};
