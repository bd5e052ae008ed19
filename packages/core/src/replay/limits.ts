import { GameError } from '../errors';

/** The most work that a replay may ask for. */
export interface Limits {
  readonly maxTicks: number;
  readonly maxActions: number;
}

export const DEFAULT_LIMIT = 1_000_000;
export const MAX_INPUT_LENGTH = 16 * 1024 * 1024;

export function checkTickLimit(ticks: number, { maxTicks }: Limits): void {
  if (ticks > maxTicks) {
    throw new GameError(
      'too-many-ticks',
      `The replay has ${ticks} ticks; the limit is ${maxTicks}`,
    );
  }
}

export function checkActionLimit(actions: number, { maxActions }: Limits): void {
  if (actions > maxActions) {
    throw new GameError('too-many-actions', `The replay has more than ${maxActions} actions`);
  }
}
