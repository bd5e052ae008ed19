import { isAssault } from '@gamelets/core/internal/games/star-war/assault/draft';
import { roll, seedDice } from '@gamelets/core/internal/random';
import type { StarWarAction, StarWarState } from '@gamelets/core/star-war';
import { createAutopilot } from '@gamelets/core/star-war/autopilot';

export type Bot = (state: StarWarState) => StarWarAction[];

/** How a bot falls short of the autopilot. It is a model of a player, not a record of one. */
export interface Skill {
  /** A bomb or a dive goes unseen for this long, and so does everything during a lapse. */
  readonly reactionTicks: number;
  /** It misjudges the ship's place by up to this many pixels. */
  readonly noise: number;
  /** The chance in 100 that a glance is a lapse, in which the controls stay as they are. */
  readonly lapses: number;
}

/** Flies to `x`, holds fire and does nothing more. */
export function createParkedBot(x: number): Bot {
  return ({ ship }) => [
    { type: 'press', control: 'fire' },
    { type: x - ship.x > 5 ? 'press' : 'release', control: 'right' },
    { type: ship.x - x > 5 ? 'press' : 'release', control: 'left' },
  ];
}

/** Crosses the field from side to side with fire held, and never looks. */
export function createSweepingBot(): Bot {
  let tick = 0;
  return () => {
    const isLeft = Math.floor(tick++ / 110) % 2 === 0;
    return [
      { type: 'press', control: 'fire' },
      { type: isLeft ? 'press' : 'release', control: 'left' },
      { type: isLeft ? 'release' : 'press', control: 'right' },
    ];
  };
}

export function createSkilledBot({ reactionTicks, noise, lapses }: Skill, seed: number): Bot {
  const autopilot = createAutopilot();
  const dice = seedDice(`bot ${seed}`);
  let [tick, error, isLapsing] = [0, 0, false];
  return (state) => {
    if (tick++ % reactionTicks === 0) {
      error = roll(dice, noise + 1) - roll(dice, noise + 1);
      isLapsing = roll(dice, 100) < lapses;
    }
    if (isLapsing || !isAssault(state)) return [];
    return autopilot({
      ...state,
      ship: { x: state.ship.x + error, y: state.ship.y },
      bombs: state.bombs.filter(({ ticks }) => ticks >= reactionTicks),
      enemies: state.enemies.filter(
        ({ phase, ticks }) => phase !== 'diving' || ticks >= reactionTicks,
      ),
    });
  };
}
