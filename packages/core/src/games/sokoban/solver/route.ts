import type { Search } from '../../../search';
import { Hauls } from './hauls';
import type { Maze } from './maze';
import { Position } from './position';
import { Walks } from './walks';

/** One box's journey, after which the player can walk to `player`. */
export interface Leg {
  readonly from: number;
  readonly to: number;
  readonly player: number;
}

/** A push is the box's cell times 4, plus the direction. */
export type Push = number;

/** Spells legs out as pushes, the fewest for each, and stops at the win. */
export function* toPushes(maze: Maze, legs: readonly Leg[]): Search<Push[]> {
  const { next, budget } = maze;
  const position = new Position(maze);
  const hauls = new Hauls(maze);
  const pushes: Push[] = [];
  position.place(maze.boxes);
  position.settle(maze.player);
  for (const { from, to, player } of legs) {
    const sidesReached = (cell: number): number[] =>
      [0, 1, 2, 3].filter((direction) => position.canReach(next[cell * 4 + direction]));
    const [firstSide] = sidesReached(from);
    position.toggle(from);
    hauls.sides.survey(position.blocked, from);
    hauls.clear();
    hauls.start(from, firstSide);
    hauls.spread(false);
    position.toggle(to);
    position.settle(player);
    const [lastSide] = sidesReached(to);
    let stop = 0;
    while (hauls.stops[stop] >> 2 !== to || !hauls.canStand(stop, lastSide)) stop++;
    const leg: Push[] = [];
    for (; stop > 0; stop = hauls.previous[stop]) {
      leg.push(hauls.playerAt(stop) * 4 + ((hauls.stops[stop] & 3) ^ 1));
    }
    while (leg.length > 0) pushes.push(leg.pop()!);
    if (budget.isDue()) yield;
  }
  const goals = new Set(maze.goals);
  let astray = maze.boxes.filter((box) => !goals.has(box)).length;
  const win = pushes.findIndex(
    (push) => (astray += Number(goals.has(push >> 2)) - Number(goals.has(next[push]))) === 0,
  );
  return pushes.slice(0, win + 1);
}

/** The direction of every step: the pushes, with a shortest walk to each. */
export function* toSteps(maze: Maze, pushes: readonly Push[]): Search<number[]> {
  const { next, budget } = maze;
  const position = new Position(maze);
  const walks = new Walks(maze);
  const steps: number[] = [];
  let { player } = maze;
  position.place(maze.boxes);
  for (const push of pushes) {
    walks.measure(position.blocked, next[push ^ 1], player);
    while (player !== next[push ^ 1]) {
      const direction = walks.wayBack(player, steps.at(-1));
      steps.push(direction);
      player = next[player * 4 + direction];
    }
    steps.push(push & 3);
    player = push >> 2;
    position.move(player, next[push]);
    if (budget.isDue()) yield;
  }
  return steps;
}
