import type { Search } from '../../../search';
import { firstPlayers } from './areas';
import { FeatureSpace } from './feature-space';
import { WALL } from './maze';
import type { MoveQueue } from './move-queue';
import { Novelty } from './novelty';
import { NONE } from './position-table';
import { ADVISORS, ANY, SCORE_RANGE, type RatedMoves } from './rated-moves';
import type { Leg } from './route';
import type { Tree } from './tree';

const ADVISOR_BITS = Object.values(ADVISORS);
const MAX_WEIGHT = 500;
/** How many old or lost moves an advisor may suggest before it gives up. */
const MAX_SUGGESTIONS = 4;
/** On a large floor, listing stops after this many steps if it has found a box to pack. */
const LISTING_STEPS = 60_000;

/**
 * Feature-space search (FESS, by Shoham and Schaeffer) over macro moves. A position belongs to the
 * best feature cell on its path. A cell tries its lightest moves first: each advisor's choice
 * weighs what the position does, and any other move one more. Those others are not even queued
 * until their turn comes (partial expansion). It skips moves, so ending with nothing proves nothing.
 */
export function* searchFeatures(tree: Tree, moves: RatedMoves): Search<Leg[] | undefined> {
  const { position, corrals, course } = tree;
  const { budget } = course.maze;
  const space = new FeatureSpace(budget);
  const novelty = new Novelty(course.maze);
  for (const player of firstPlayers(course)) {
    space.queueAt(SCORE_RANGE - 1).push(0, 0, NONE, WALL, WALL, player);
  }

  function enqueue(queue: MoveQueue, weight: number, node: number, index: number): void {
    const { scores, ties, from, to, player } = moves;
    const rank = weight * SCORE_RANGE + scores[index];
    queue.push(rank, ties[index], node, from[index], to[index], player[index]);
  }

  function isPromising(node: number, index: number): boolean {
    const { from, to, player } = moves;
    return tree.isPromising({ node, from: from[index], to: to[index], player: player[index] });
  }

  for (let turn; (turn = space.nextQueue());) {
    if (budget.isDue()) yield;
    const move = turn.pop();
    const { player } = move;
    let weight = Math.floor(move.rank / SCORE_RANGE);
    // A move of no box stands for all of a node's unadvised moves.
    const isRest = move.node !== NONE && move.from === WALL;
    const node = isRest ? tree.revisit(move.node, player) : tree.enter(move);
    if (tree.solution) return tree.solution;
    if (node === NONE) continue;

    const cell = Math.min(moves.begin(), space.cell);
    const queue = space.queueAt(cell);
    const lastStep = isRest ? Infinity : budget.steps + LISTING_STEPS;
    for (let index = 0; index < corrals.boxCount; index++) {
      if (moves.canPack && budget.steps > lastStep) break;
      moves.add(corrals.boxes[index]);
      if (budget.isDue()) yield;
    }
    if (isRest) {
      for (let index = 0; index < moves.count; index++) enqueue(queue, weight, node, index);
      continue;
    }

    if (novelty.record(position, cell)) weight = 0;
    const chosen: number[] = [];
    for (const advisor of ADVISOR_BITS) {
      for (let tries = 0; tries < MAX_SUGGESTIONS; tries++) {
        const index = moves.best(advisor);
        if (index < 0 || chosen.includes(index)) break;
        if (isPromising(node, index)) {
          chosen.push(index);
          enqueue(queue, weight, node, index);
          break;
        }
        moves.drop(index);
        if (budget.isDue()) yield;
      }
    }
    for (const index of chosen) moves.drop(index);
    const best = moves.best(ANY);
    if (best < 0) continue;
    const rank = Math.min(weight + 1, MAX_WEIGHT) * SCORE_RANGE + moves.scores[best];
    queue.push(rank, moves.ties[best], node, WALL, WALL, player);
  }
  return undefined;
}
