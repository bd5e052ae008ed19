import type { OwnSlidingPuzzleMessages } from './message-types';

export const SLIDING_PUZZLE_ZH_CN: OwnSlidingPuzzleMessages = {
  'sliding-puzzle.title': '滑块拼图',
  'sliding-puzzle.help': '滑动方块，恢复原来的顺序。',
  'sliding-puzzle.keys': '按方向键，将方块朝该方向移入空位。按 B 键朗读棋盘。',
  'sliding-puzzle.board': '棋盘，{rows} 行 {columns} 列',
  'sliding-puzzle.size': '{rows}×{columns}',
  'sliding-puzzle.time': '用时',
  'sliding-puzzle.peek': '原图',
  'sliding-puzzle.gap': '空位',
  'sliding-puzzle.gapAt': '空位在第 {row} 行第 {column} 列。',
  'sliding-puzzle.moved': '已移动 {tiles}。空位在第 {row} 行第 {column} 列。',
  'sliding-puzzle.verdict': '步数：{moves}',
  'sliding-puzzle.rows': '行数',
  'sliding-puzzle.columns': '列数',
  'sliding-puzzle.numbers': '数字',
  'sliding-puzzle.numbersOn': '显示',
  'sliding-puzzle.numbersOff': '隐藏',
  'sliding-puzzle.numbersOnly': '仅数字',
  'sliding-puzzle.shuffle': '重新打乱',
  'sliding-puzzle.photo': '使用自己的照片',
};
