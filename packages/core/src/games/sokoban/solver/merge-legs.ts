import type { Search } from '../../../search';
import type { Maze } from './maze';
import { LegPlayer, type Leg, type PlayedLeg } from './route';

const MAX_STEPS = 5_000_000;

function countPushes(legs: readonly PlayedLeg[]): number {
  return legs.reduce((count, { pushes }) => count + pushes.length, 0);
}

/**
 * A search often shoves a box aside for no good reason. Wherever a box moves twice, this tries one
 * journey in place of the two, at the time of either, and keeps it if it takes no more pushes.
 */
export function* mergeLegs(maze: Maze, played: readonly PlayedLeg[]): Search<PlayedLeg[]> {
  const { budget } = maze;
  const lastStep = budget.steps + MAX_STEPS;
  const legPlayer = new LegPlayer(maze);
  const { position } = legPlayer;
  const legs = [...played];

  /** Plays legs as far as they go, then takes them back. */
  function* attempt(trial: readonly Leg[]): Search<PlayedLeg[]> {
    const { anchor } = position;
    const done: PlayedLeg[] = [];
    for (const leg of trial) {
      const result = legPlayer.play(leg);
      if (!result) break;
      done.push(result);
      if (budget.isDue()) yield;
    }
    for (const { from, to } of done) position.move(to, from);
    position.settle(anchor);
    return done;
  }

  function* merge(first: number): Search<boolean> {
    const second = legs.findIndex(({ from }, index) => index > first && from === legs[first].to);
    if (second < 0) return false;
    // The leg after the pair is replayed too, to be sure that the player can still get to it.
    const old = legs.slice(first, second + 2);
    const between = legs.slice(first + 1, second);
    const after = legs.slice(second + 1, second + 2);
    const journey = { ...legs[second], from: legs[first].from };
    const journeys = journey.from === journey.to ? [[], [journey]] : [[journey]];
    for (const merged of journeys) {
      for (const trial of [
        [...between, ...merged, ...after],
        [...merged, ...between, ...after],
      ]) {
        const done = yield* attempt(trial);
        if (done.length < trial.length || countPushes(done) > countPushes(old)) continue;
        // A level that starts solved still needs a push.
        if (countPushes(done) === 0) continue;
        legs.splice(first, old.length, ...done);
        return true;
      }
    }
    return false;
  }

  for (let first = 0; first < legs.length && budget.steps < lastStep;) {
    if (!(yield* merge(first))) legPlayer.play(legs[first++]);
    if (budget.isDue()) yield;
  }
  return legs;
}
