import { isRecord } from './checks';
import { GameError } from './errors';
import { isTick, type Game, type GameEvent, type Summary } from './game';
import {
  advanceTimed,
  checkTimed,
  startTimed,
  timedOutcome,
  timedSummary,
  type TimedFigures,
  type TimedOptions,
} from './timed';

function refuse(message: string): never {
  throw new GameError('invalid-option', message);
}

/**
 * Adds the options `timeLimitMs` and `targetScore` to real-time rules. With either, the state gains
 * the field `timed`. With neither, states and replays are those of `rules`.
 */
export function timed<O, S extends object, A, M extends Summary, E extends GameEvent>(
  rules: Game<O, S, A, M, E>,
): Game<O & TimedOptions, S & { readonly timed?: TimedFigures }, A, M & TimedFigures, E> {
  const tickMs =
    rules.tickMs?.bind(rules) ??
    refuse(`timed() needs rules with tickMs, and "${rules.id}" has none`);

  function split(options?: O & TimedOptions): [own: O, limits: TimedOptions] {
    const { timeLimitMs, targetScore, ...own } = options ?? ({} as TimedOptions);
    const limits = checkTimed({
      timeLimitMs: timeLimitMs ?? undefined,
      targetScore: targetScore ?? undefined,
    });
    if (limits.targetScore && rules.best === 'lowest') {
      refuse(`targetScore is for games whose highest score is best, and "${rules.id}" is not one`);
    }
    return [own as O, limits];
  }

  return {
    ...rules,
    setup(options) {
      const [own, limits] = split(options);
      return { ...rules.setup(own), ...limits };
    },
    init(options) {
      const [own, limits] = split(options);
      const state = rules.init(own);
      if (!isRecord(state) || 'timed' in state) {
        refuse('timed() needs a state that is an object, with no field "timed" of its own');
      }
      return { ...state, ...startTimed(limits) };
    },
    reduce(state, action) {
      if (!state.timed) return rules.reduce(state, action);
      if (state.timed.reason || rules.summary(state).outcome !== 'playing') return state;
      const next = rules.reduce(state, action);
      // A tick takes its time even if nothing else happens in it.
      if (next === state && !isTick(action)) return state;
      const elapsedMs = isTick(action) ? tickMs(state) : 0;
      return { ...next, timed: advanceTimed(state.timed, rules.summary(next), elapsedMs) };
    },
    summary(state) {
      const summary = rules.summary(state);
      if (!state.timed?.reason) return timedSummary({ ...summary }, state);
      // Where the lowest score is best, waiting out the clock must not set a record.
      const outcome = rules.best === 'lowest' ? 'lost' : timedOutcome(state.timed);
      return timedSummary({ ...summary, outcome }, state);
    },
  };
}
