import { GameError } from '../errors';
import { TICK, type Game, type Summary } from '../game';
import type { CheckedReplay } from './read';
import { createStepper, type Stepper } from './stepper';

/** Plays a replay strictly, telling `onEntry` of each entry. `durationMs` adds up its ticks. */
export function playThrough<O, S, A, M extends Summary>(
  game: Game<O, S, A, M>,
  replay: CheckedReplay<O, A>,
  onEntry?: (stepper: Stepper<S, A>, ticks: number, actions: readonly A[]) => void,
): { state: S; durationMs: number } {
  const log = replay.readLog();
  const stepper = createStepper(game, game.init(replay.setup));
  let ticks = 0;
  let durationMs = 0;

  const apply = (action: A, entryIndex?: number): void => {
    const hasEnded = game.summary(stepper.glimpse()).outcome !== 'playing';
    if (hasEnded || !stepper.apply(action)) {
      const place = entryIndex === undefined ? `Tick ${ticks + 1}` : `log[${entryIndex}]`;
      throw hasEnded
        ? new GameError('action-after-end', `${place} comes after the end of the game`)
        : new GameError('action-without-effect', `${place} has no effect`);
    }
  };
  const tickUntil = (target: number): void => {
    for (; ticks < target; ticks++) {
      durationMs += game.tickMs?.(stepper.glimpse()) ?? 0;
      apply(TICK as A);
    }
  };

  log.forEach((entry, index) => {
    tickUntil(entry.ticks);
    for (const action of entry.actions) apply(action, index);
    onEntry?.(stepper, ticks, entry.actions);
  });
  tickUntil(replay.ticks);
  return { state: stepper.state(), durationMs };
}
