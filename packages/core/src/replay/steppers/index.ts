import { isBuiltIn } from '../../built-in';
import type { Game, Summary } from '../../game';
import { snakeStepper } from './snake';
import { sokobanStepper } from './sokoban';
import { plainStepper, type Stepper } from './stepper';

export type { Stepper };

const STEPPERS: Record<string, unknown> = { snake: snakeStepper, sokoban: sokobanStepper };

export function createStepper<O, S, A, M extends Summary>(
  game: Game<O, S, A, M>,
  first: S,
): Stepper<S, A> {
  const own = isBuiltIn(game) ? (STEPPERS[game.id] as typeof plainStepper | undefined) : undefined;
  return (own ?? plainStepper)((state: S, action: A) => game.reduce(state, action), first);
}
