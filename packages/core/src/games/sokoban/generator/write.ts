import { readLevel } from '../level';
import { drawRoom, OFFSETS, STRIDE } from './room';
import type { Puzzle } from './unsolve';

/** A level and a way to win it. */
export interface GeneratedLevel {
  /** Level text, for the `level` option. */
  readonly board: string;
  /** Moves that win it, as LURD; not always the shortest. */
  readonly solution: string;
}

const LETTERS = 'udlr';

/** The shortest walk to each cell in reach, nearest first. */
function findWalks(
  floor: readonly number[],
  boxes: readonly number[],
  from: number,
): Map<number, string> {
  const walks = new Map([[from, '']]);
  for (const [cell, walk] of walks) {
    OFFSETS.forEach((offset, side) => {
      const next = cell + offset;
      if (floor.includes(next) && !boxes.includes(next) && !walks.has(next)) {
        walks.set(next, walk + LETTERS[side]);
      }
    });
  }
  return walks;
}

/** Off the goals, which he would hide, and away from the first push, which he would give away. */
function placePlayer({ room, boxes, region, lines }: Puzzle): number {
  const nearestFirst = [
    ...findWalks(
      room.floor,
      boxes.filter((box) => box !== lines[0].from),
      lines[0].from,
    ).keys(),
  ];
  const places = nearestFirst.filter((cell) => region.includes(cell) && !room.goals.includes(cell));
  return places[places.length >> 1] ?? region[0];
}

export function writeLevel(puzzle: Puzzle): GeneratedLevel {
  let { boxes } = puzzle;
  let player = placePlayer(puzzle);
  const board = readLevel(drawRoom(puzzle.room, boxes, player)).text;
  let solution = '';
  for (const { from, to } of puzzle.lines) {
    const offset = Math.sign(to - from) * (Math.abs(to - from) < STRIDE ? 1 : STRIDE);
    const push = LETTERS[OFFSETS.indexOf(offset)].toUpperCase();
    solution += findWalks(puzzle.room.floor, boxes, player).get(from - offset);
    solution += push.repeat((to - from) / offset);
    boxes = boxes.map((box) => (box === from ? to : box));
    player = to - offset;
  }
  return { board, solution };
}
