import type { SNAKE_MESSAGES } from './messages';
import type { SNAKE_OPTION_MESSAGES } from './option-messages';

export const SNAKE_ZH_CN: typeof SNAKE_MESSAGES & typeof SNAKE_OPTION_MESSAGES = {
  'snake.title': '贪吃蛇',
  'snake.help': '吃掉食物就会变长，别咬到自己。',
  'snake.keys': '按回车键开始，方向键转向，Esc 键暂停。',
  'snake.board': '贪吃蛇场地',
  'snake.length': '长度',
  'snake.ate': '得分 {score}，长度 {length}',
  'snake.red': '变长',
  'snake.blue': '变长并变蓝',
  'snake.white': '缩短 2 节',
  'snake.green': '变回 3 节',
  'snake.size': '场地',
  'snake.small': '小',
  'snake.medium': '中',
  'snake.large': '大',
  'snake.speed': '速度',
  'snake.slow': '慢',
  'snake.normal': '正常',
  'snake.fast': '快',
  'snake.edges': '边界',
  'snake.wrap': '可穿越',
  'snake.walls': '围墙',
  'snake.food': '食物',
  'snake.mixed': '四种',
  'snake.plain': '一种',
};
