// Every change of status, as a pure function of (state, request).
//
//   loading ─loaded→ ready ─start, continue→ playing ─play, timeUp→ won, lost
//      │               ↑                    pause ↓↑ resume             │
//      └─restore───────┼───────────────────────→ paused                 │
//                      └──────── quit, from any of these ───────────────┘
//
// `open` leads from anywhere to loading, error, or the game's first status. `newGame` leads to
// playing. A replay or an attract mode reports a status of its own, and leaves this one as it is.
import { GameError } from '@gamelets/core/internal/errors';
import { playAll, redo, restart, undo } from '@gamelets/core/internal/run';
import { newAttempt, readOptions, type Attempt, type KeptAttempt } from './attempts';
import { eventsBetween } from './events';
import type { Options, RunOf } from './game-types';
import { releasesByConvention } from './held';
import { mergeRecords } from './records';
import type { Pauser, Request, Signal } from './requests';
import {
  attemptToKeep,
  hasEnded,
  hasStartScreen,
  isInPlay,
  isUnderWay,
  needsStartScreen,
  shownStatus,
  type PlayerState as State,
} from './state';
import type { GameStatus } from './types';
import { toGameError } from './values';

export interface Change {
  readonly state: State;
  readonly signals: readonly Signal[];
}

type Asked<Type> = Extract<Request, { type: Type }>;

const PLAY = { kind: 'play' } as const;
const SAVE = { type: 'save' } as const;

export function transition(state: State, request: Request): Change {
  switch (request.type) {
    case 'open':
      return open(state, request);
    case 'loaded':
      return loaded(state, request.seed, request.chosen);
    case 'restore':
      return restore(state, request);
    case 'choose':
      return choose(state, request);
    case 'start':
      return state.mode.kind === 'play' && isUnderWay(state)
        ? change(state)
        : newGame(state, request.seed);
    case 'newGame':
      return newGame(state, request.seed, request.options);
    case 'restart':
      return restartGame(state, request.seed);
    case 'quit':
      return quit(state, request);
    case 'continue':
      return continueKept(state);
    case 'pause':
      return setPaused(state, true, request.by);
    case 'resume':
      return setPaused(state, false, request.by);
    case 'play':
      return play(state, request);
    case 'undo':
      return state.frame.canUndo === false ? change(state) : rewind(state, undo);
    case 'redo':
      return state.frame.canUndo === false ? change(state) : rewind(state, redo);
    case 'timeUp':
      return isInPlay(state) ? end(state, 'lost', true) : change(state);
    case 'watch':
      return watch(state, request);
    case 'attract':
      return attract(state);
    case 'show':
      return show(state, request);
    case 'return':
      return returnToPlay(state, request);
  }
}

/** A signal that is false or undefined is not raised. */
function change(state: State, ...signals: (Signal | false | undefined)[]): Change {
  return { state, signals: signals.filter((signal) => !!signal) };
}

function andThen(first: Change, next: (state: State) => Change): Change {
  const { state, signals } = next(first.state);
  return { state, signals: [...first.signals, ...signals] };
}

// Opening

function open(state: State, { source, waitsForSave, seed }: Asked<'open'>): Change {
  const { game } = state.run;
  const cleared = { ...state, kept: undefined };
  try {
    if (source instanceof GameError) throw source;
    const given = readOptions(game, source);
    const attempt = source ? attemptWith(state, given, seed) : unplayed(state);
    const opening = replaceAttempt({ ...cleared, given }, attempt, 'loading');
    const showsBoard = firstStatus(opening.state) !== 'ready';
    const lacksSeed = showsBoard && attempt.isSeedDrawn && seed === undefined;
    if (!source || waitsForSave || lacksSeed) return opening;
    return andThen(opening, (waiting) => loaded(waiting, seed));
  } catch (cause) {
    const error = toGameError(cause, 'invalid-option');
    const failing = replaceAttempt({ ...cleared, given: {} }, unplayed(state), 'error');
    return andThen(failing, (failed) =>
      change(
        { ...failed, error, pending: undefined, mode: withoutDemo(failed) },
        { type: 'error', error },
      ),
    );
  }
}

function loaded(state: State, seed: string | undefined, chosen?: Options): Change {
  if (state.status !== 'loading') return change(state);
  const { pending } = state;
  const first = { ...state, status: firstStatus(state), pending: undefined };
  const ready = chosen ? choose(first, { options: chosen, seed }) : change(first);
  return pending ? andThen(ready, (next) => newGame(next, seed, pending.options)) : ready;
}

function firstStatus(state: State): GameStatus {
  const waits = hasStartScreen(state) && (needsStartScreen(state) || !state.isPastStart);
  return waits ? 'ready' : statusOfRun(state, state.run);
}

/** A puzzle may be handed over already solved. */
function statusOfRun({ host }: State, run: RunOf): GameStatus {
  const { outcome } = run.game.summary(run.state);
  return outcome === 'playing' && host.paused ? 'paused' : outcome;
}

/** A saved game comes back paused; one that was quit waits behind the start screen. */
function restore(state: State, { saved, wasQuit, goesOn }: Asked<'restore'>): Change {
  if (state.status === 'error') return change(state);
  if (saved.elapsedMs >= (state.frame.countdownMs ?? Infinity)) return loaded(state, undefined);
  const kept = { ...saved, run: letGo(state, saved.run) };
  // A shuffle that nobody has touched opens as a new one would.
  if (!saved.hasStarted) {
    const { elapsedMs, ...attempt } = saved;
    const opening = replaceAttempt({ ...state, kept: undefined }, attempt, 'loading');
    return andThen(opening, (waiting) => loaded(waiting, undefined));
  }
  // Taking over from the attract mode would begin a fresh game, over a game that is under way.
  const found = { ...state, mode: withoutDemo(state), hasBeenPlayed: true, pending: undefined };
  const restored =
    wasQuit && hasStartScreen(state)
      ? replaceAttempt(
          { ...state, kept, isPastStart: false, pending: undefined },
          unplayed(state),
          'ready',
        )
      : takeUp(found, kept, goesOn ? 'playing' : 'paused');
  const paused = restored.state.status === 'paused';
  const isNews = paused !== (state.status === 'paused') && found.mode.kind === 'play';
  return andThen(restored, (next) => change(next, isNews && { type: 'pausedChange', paused }));
}

// Beginning and leaving

function attemptWith({ run, frame }: State, options: Options, seed?: string): Attempt {
  return newAttempt(run.game, options, seed, frame.countdownMs);
}

/** The present board at its first position, to stand behind a cover. */
function unplayed(state: State): Attempt {
  const { chosen, isSeedDrawn, recordKey } = state;
  return { ...attemptWith(state, Object(state.run.setup)), chosen, isSeedDrawn, recordKey };
}

function replaceAttempt(state: State, attempt: Attempt, status: GameStatus, elapsedMs = 0): Change {
  const next = { ...state, ...attempt, status, help: undefined, ending: undefined };
  const isWatchingOldRun = state.mode.kind === 'replay' && !state.mode.isHosts;
  return change(
    { ...next, error: undefined, mode: isWatchingOldRun ? PLAY : state.mode },
    { type: 'newRun', elapsedMs },
    scoreSignal(state, next),
  );
}

function takeUp(state: State, { elapsedMs, ...attempt }: KeptAttempt, status: GameStatus): Change {
  const taken = { ...state, kept: undefined, hasBeenPlayed: true, isPastStart: true };
  return replaceAttempt(taken, attempt, status, elapsedMs);
}

/** Calls `begin` with a new attempt. Bad options are reported and leave the game as it was. */
function withNewAttempt(
  state: State,
  chosen: Options,
  seed: string | undefined,
  begin: (attempt: Attempt) => Change,
): Change {
  if (state.mode.kind === 'replay' && state.mode.isHosts) return change(state);
  let attempt: Attempt;
  try {
    attempt = attemptWith(state, { ...state.given, ...chosen }, seed);
  } catch (cause) {
    return change(state, { type: 'error', error: toGameError(cause, 'invalid-option') });
  }
  return begin({ ...attempt, chosen });
}

function choose(state: State, { options, seed }: { options: Options; seed?: string }): Change {
  if (state.status !== 'ready') return change(state);
  return withNewAttempt(state, { ...state.chosen, ...options }, seed, (attempt) =>
    replaceAttempt(state, attempt, 'ready'),
  );
}

function newGame(state: State, seed: string | undefined, options?: Options): Change {
  if (state.status === 'loading') return change({ ...state, pending: { options } });
  if (state.status === 'error' && !options) return change(state);
  return withNewAttempt(state, options ?? state.chosen, seed, (attempt) => {
    // A puzzle with no start screen begins at its first move.
    const hasStarted = hasStartScreen(state);
    const begun = { ...state, mode: PLAY, kept: undefined, hasBeenPlayed: true, isPastStart: true };
    const status = statusOfRun(state, attempt.run);
    const replaced = replaceAttempt(begun, { ...attempt, hasStarted }, status);
    return change(
      replaced.state,
      hasStarted && { type: 'start' },
      ...replaced.signals,
      (state.hasStarted || !!state.kept) && SAVE,
      (state.status === 'paused' || state.host.paused) && { type: 'pausedChange', paused: false },
    );
  });
}

/** A puzzle under way returns to its first position, as one undo step. */
function restartGame(state: State, seed: string): Change {
  const isPuzzleUnderWay =
    !state.run.game.tickMs && state.mode.kind === 'play' && isUnderWay(state);
  if (!isPuzzleUnderWay) return newGame(state, seed);
  const rewound = andThen(setPaused(state, false, 'absence'), (next) => rewind(next, restart));
  return andThen(rewound, (next) => setPaused(next, !!state.host.paused, 'host'));
}

/** A game that has been played in is kept, to be continued. */
function quit(state: State, { elapsedMs, seed }: Asked<'quit'>): Change {
  if (state.status === 'loading' || state.status === 'error')
    return change({ ...state, pending: undefined }, { type: 'quit' });
  const { run, chosen, hasStarted } = state;
  const attempt = attemptToKeep(state, elapsedMs);
  const isPlayed = run.ticks > 0 || run.canUndo || run.canRedo;
  const kept = attempt && isPlayed ? { ...attempt, run: letGo(state, run) } : state.kept;
  const left = withNewAttempt(state, chosen, seed, (fresh) =>
    replaceAttempt(
      { ...state, mode: PLAY, kept, hasBeenPlayed: true, isPastStart: false },
      fresh,
      'ready',
    ),
  );
  return andThen(left, (next) =>
    change(
      next,
      next !== state && hasStarted && SAVE,
      next !== state && state.status === 'paused' && { type: 'pausedChange', paused: false },
      { type: 'quit' },
    ),
  );
}

function continueKept(state: State): Change {
  const { kept, status, mode, host } = state;
  if (!kept || status !== 'ready' || mode.kind !== 'play') return change(state);
  return andThen(takeUp(state, kept, statusOfRun(state, kept.run)), (next) =>
    change(next, { type: 'start' }, SAVE, host.paused && { type: 'pausedChange', paused: false }),
  );
}

// Pausing

/** The actions that release each control that is held. */
function releasesFor({ frame }: State, run: RunOf): readonly unknown[] {
  return (frame.releasesOf ?? releasesByConvention)(run);
}

function letGo(state: State, run: RunOf): RunOf {
  return playAll(run, releasesFor(state, run));
}

/** A player's request that goes against the host's `paused` is only passed on. */
function setPaused(state: State, paused: boolean, by: Pauser): Change {
  if (shownStatus(state) !== (paused ? 'playing' : 'paused')) return change(state);
  const told = by !== 'host' && ({ type: 'pausedChange', paused } as const);
  if (by === 'player' && state.host.paused === !paused) return change(state, told);
  const status = paused ? 'paused' : 'playing';
  if (state.mode.kind !== 'play')
    return change({ ...state, mode: { ...state.mode, status } }, told);
  // A release is a move like any other, and may even end the game.
  const actions = paused ? releasesFor(state, state.run) : [];
  const released = play(state, { actions, by: 'device' });
  return andThen(released, (next) =>
    hasEnded(next.status)
      ? change(next)
      : change({ ...next, status, help: undefined }, paused && next.hasStarted && SAVE, told),
  );
}

// Playing

function play(state: State, { actions, by }: Omit<Asked<'play'>, 'type'>): Change {
  if (!isInPlay(state)) return change(state);
  const { game } = state.run;
  const run = playAll(state.run, actions);
  if (run === state.run) {
    return change(state, !game.tickMs && by === 'player' && { type: 'blocked', actions });
  }
  const events = eventsBetween(game, state.run.state, actions, run.state);
  const help = by === 'solver' ? state.help : undefined;
  return advance(state, { ...state, run, help }, events.length > 0 && { type: 'events', events });
}

function rewind(state: State, step: (run: RunOf) => RunOf): Change {
  const run = isInPlay(state) ? step(state.run) : state.run;
  if (run === state.run) return change(state);
  return advance(state, { ...state, run, help: undefined }, { type: 'rewind' });
}

function advance(before: State, moved: State, happened: Signal | false): Change {
  const { game, state } = moved.run;
  const { outcome } = game.summary(state);
  const step = change(
    before.hasStarted ? moved : { ...moved, hasStarted: true, hasBeenPlayed: true },
    !before.hasStarted && { type: 'start' },
    scoreSignal(before, moved),
    happened,
    outcome === 'playing' && !game.tickMs && { type: 'save', canWait: true },
  );
  return outcome === 'playing' ? step : andThen(step, (last) => end(last, outcome, false));
}

function scoreSignal(before: State, { run, mode }: State): Signal | false {
  const { score } = run.game.summary(run.state);
  const isNews = mode.kind === 'play' && score !== run.game.summary(before.run.state).score;
  return isNews && { type: 'score', score };
}

/** Where fewest is best, only a win sets a record. Help sets none. */
function end(state: State, status: 'won' | 'lost', isTimeUp: boolean): Change {
  const { run, recordKey, isAssisted } = state;
  const { game } = run;
  const score = isAssisted ? null : game.summary(run.state).score;
  const counts = game.best === 'highest' || status === 'won';
  const records = mergeRecords(game, state.records, counts ? { [recordKey]: score } : {});
  const previousBest = state.records[recordKey] ?? undefined;
  const isNewBest = previousBest !== undefined && records[recordKey] !== previousBest;
  const ending = { previousBest, isNewBest, isTimeUp };
  return change({ ...state, status, records, ending, help: undefined }, SAVE, { type: 'end' });
}

// Replays and the attract mode

function withoutDemo({ mode }: State): State['mode'] {
  return mode.kind === 'autoplay' ? PLAY : mode;
}

/** A real-time game must not go on by itself once it is on show again. */
function stepAside(state: State): Change {
  const mustPause = isInPlay(state) && !!state.run.game.tickMs;
  return mustPause ? setPaused(state, true, 'absence') : change(state);
}

function watch(state: State, { replay, isHosts }: Asked<'watch'>): Change {
  if (!isHosts && !hasEnded(state.status)) return change(state);
  return andThen(stepAside(state), (next) =>
    change({ ...next, mode: { kind: 'replay', replay, isHosts, status: 'loading' } }),
  );
}

/** The host's `paused` may have been set while something else was on show. */
function returnToPlay(state: State, { from }: Asked<'return'>): Change {
  if (state.mode.kind !== from) return change(state);
  const back = { ...state, mode: PLAY };
  return state.host.paused ? setPaused(back, true, 'host') : change(back);
}

function attract(state: State): Change {
  if (state.hasBeenPlayed || state.mode.kind !== 'play' || state.status === 'error')
    return change(state);
  return change({ ...state, mode: { kind: 'autoplay', status: 'loading' } });
}

function show(state: State, { showing, events = [] }: Asked<'show'>): Change {
  if (state.mode.kind === 'play') return change(state);
  return change(
    { ...state, mode: { ...state.mode, driver: undefined, ...showing } },
    events.length > 0 && { type: 'events', events },
    showing.error && { type: 'error', error: showing.error },
  );
}
