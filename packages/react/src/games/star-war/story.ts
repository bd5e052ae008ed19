import type { StarWarEvent, StarWarState } from '@gamelets/core/star-war';
import type { GameStep } from '../../features/share';
import { condense } from '../../features/share/row';

/** The most telling first. */
const MARKS = { lifeLost: '💥', boss: '👑', levelUp: '⭐', saucer: '🛸', kills: '👾' };
const KILLS_A_MARK = 10;

/** Kills, waves cleared and ships lost, in their order. */
export function tellStory(steps: Iterable<GameStep<StarWarState, StarWarEvent>>): string {
  const marks: string[] = [];
  let [kills, isAlive] = [0, true];
  for (const { events, after } of steps) {
    isAlive = after.lives > 0;
    for (const event of events) {
      if (event.type === 'lifeLost' || event.type === 'levelUp') marks.push(MARKS[event.type]);
      if (event.type !== 'kill') continue;
      if (event.kind === 'boss' || event.kind === 'saucer') marks.push(MARKS[event.kind]);
      else if (kills++ % KILLS_A_MARK === 0) marks.push(MARKS.kills);
    }
  }
  return `🚀${condense(marks, Object.values(MARKS))}${isAlive ? '🏁' : ''}`;
}
