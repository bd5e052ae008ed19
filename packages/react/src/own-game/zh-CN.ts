export const OWN_GAME_ZH_CN = {
  score: '得分',
  scoreVerdict: '得分：{score}',
};
