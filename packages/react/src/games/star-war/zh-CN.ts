import type { OwnStarWarMessages } from './message-types';

export const STAR_WAR_ZH_CN: OwnStarWarMessages = {
  'star-war.title': '星际大战',
  'star-war.help': '在敌军舰队越过防线之前消灭它们。',
  'star-war.keys': '按回车键开始，方向键移动，空格键开火，Esc 键暂停。',
  'star-war.board': '星际大战战场',
  'star-war.fire': '开火',
  'star-war.level': '关卡',
  'star-war.score': '得分',
  'star-war.lives': '生命',
  'star-war.verdict': '得分：{score}',
  'star-war.banner': '第 {level} 关',
  'star-war.progress': '第 {level} 关，得分 {score}，剩余 {lives} 条命',
  'star-war.mode': '模式',
  'star-war.classic': '经典',
  'star-war.arcade': '街机',
  'star-war.classicHelp': '敌军不会开火，每击落一架得 1 分。',
  'star-war.arcadeHelp':
    '敌军会还击，数量越少速度越快。越靠上的敌机分值越高，护盾会被打穿，还会有奖励飞碟飞过。',
};
