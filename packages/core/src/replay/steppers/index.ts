import type { Game, Summary } from '../../game';
import { boxesStepper } from './boxes';
import { stepperKindOf } from './kinds';
import { plainStepper, type Stepper } from './stepper';
import { trailStepper } from './trail';

export type { Stepper };

const STEPPERS: Record<string, unknown> = { boxes: boxesStepper, trail: trailStepper };

export function createStepper<O, S, A, M extends Summary>(
  game: Game<O, S, A, M>,
  first: S,
): Stepper<S, A> {
  const kind = stepperKindOf(game);
  const create = kind ? (STEPPERS[kind] as typeof plainStepper) : plainStepper;
  return create((state: S, action: A) => game.reduce(state, action), first);
}
