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

/** A leg with its pushes, each the box's cell * 4 + direction. `player` is beside the box. */
export interface PlayedLeg extends Leg {
  readonly pushes: readonly number[];
}

/** Plays legs out, each in the fewest pushes. */
export class LegPlayer {
  readonly position: Position;
  private readonly hauls: Hauls;

  constructor(maze: Maze) {
    this.position = new Position(maze);
    this.hauls = new Hauls(maze);
    this.position.place(maze.boxes);
    this.position.settle(maze.player);
  }

  /** Undefined, with nothing moved, if the leg can't be played. */
  play({ from, to, player }: Leg): PlayedLeg | undefined {
    const { position, hauls } = this;
    const { anchor, blocked } = position;
    const isTaken = (cell: number): boolean => blocked[cell] === 1 && cell !== from;
    if (isTaken(to) || isTaken(player) || position.sideReached(from) < 0) return undefined;
    hauls.lift(position, from, false);
    position.move(from, to);
    position.settle(player);
    const side = position.sideReached(to);
    let stop = 0;
    while (stop < hauls.count && !(hauls.stops[stop] >> 2 === to && hauls.canStand(stop, side)))
      stop++;
    if (stop === hauls.count) {
      position.move(to, from);
      position.settle(anchor);
      return undefined;
    }
    const beside = hauls.playerAt(stop);
    const pushes: number[] = [];
    for (; stop > 0; stop = hauls.previous[stop]) {
      pushes.push(hauls.playerAt(stop) * 4 + ((hauls.stops[stop] & 3) ^ 1));
    }
    return { from, to, player: beside, pushes: pushes.reverse() };
  }
}

/** Plays a search's legs out, joining each run on one box unless it ends where it began. */
export function* playLegs(maze: Maze, legs: readonly Leg[]): Search<PlayedLeg[]> {
  const legPlayer = new LegPlayer(maze);
  const played: PlayedLeg[] = [];
  for (let index = 0; index < legs.length; index++) {
    const { from } = legs[index];
    while (legs[index + 1]?.from === legs[index].to && legs[index + 1].to !== from) index++;
    played.push(legPlayer.play({ ...legs[index], from })!);
    if (maze.budget.isDue()) yield;
  }
  return played;
}

/** Cuts pushes off at the first win, since nothing moves after it. */
export function untilWin({ next, boxes, goals }: Maze, pushes: readonly number[]): number[] {
  const cells = new Set(goals);
  let astray = boxes.filter((box) => !cells.has(box)).length;
  const win = pushes.findIndex((push) => {
    astray += Number(cells.has(push >> 2)) - Number(cells.has(next[push]));
    return astray === 0;
  });
  return pushes.slice(0, win + 1);
}

/** The direction of every step: the pushes, with a shortest walk to each, and then to `finish`. */
export function* toSteps(maze: Maze, pushes: readonly number[], finish?: number): Search<number[]> {
  const { next, budget } = maze;
  const position = new Position(maze);
  const walks = new Walks(maze);
  const steps: number[] = [];
  let { player } = maze;

  function walkTo(cell: number): void {
    walks.measure(position.blocked, cell, player);
    while (player !== cell) {
      const direction = walks.wayBack(player, steps.at(-1));
      steps.push(direction);
      player = next[player * 4 + direction];
    }
  }

  position.place(maze.boxes);
  for (const push of pushes) {
    walkTo(next[push ^ 1]);
    steps.push(push & 3);
    player = push >> 2;
    position.move(player, next[push]);
    if (budget.isDue()) yield;
  }
  if (finish) walkTo(finish);
  return steps;
}

/** The pushes among some steps. */
export function pushesOf({ next, boxes, player }: Maze, steps: readonly number[]): number[] {
  const cells = new Set(boxes);
  return steps.flatMap((direction) => {
    player = next[player * 4 + direction];
    if (!cells.delete(player)) return [];
    cells.add(next[player * 4 + direction]);
    return player * 4 + direction;
  });
}
