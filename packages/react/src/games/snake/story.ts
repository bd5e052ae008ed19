import type { SnakeEvent, SnakeState } from '@gamelets/core/snake';
import type { GameStep } from '../../features/share';
import { condense } from '../../features/share/row';

/** The rarest first. */
const FOODS = { golden: '🌟', green: '🍏', white: '🥚', blue: '🫐', red: '🍎' };
const CRASHES = { wall: '🧱', self: '💥' };

/** What the snake ate, and how it ended. */
export function tellStory(steps: Iterable<GameStep<SnakeState, SnakeEvent>>): string {
  const eaten: string[] = [];
  let end = '🏁';
  for (const { events } of steps) {
    for (const event of events) {
      if (event.type === 'eat') eaten.push(FOODS[event.kind]);
      if (event.type === 'crash') end = CRASHES[event.into];
    }
  }
  return `🐍${condense(eaten, Object.values(FOODS))}${end}`;
}
