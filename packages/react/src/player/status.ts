// Every change of status, as a pure function of (state, request).
//
//   loading ─release→ ready ─start, continue→ playing ─play, timeUp→ won, lost
//      │                ↑                    pause ↓↑ resume             │
//      └─restore────────┼───────────────────────→ paused                 │
//                       └──────── quit, from any of these ───────────────┘
//
// `open` leads from anywhere to loading, error, or the game's first status. `newGame` leads to
// playing. What is shown in the game's place has a status of its own, and leaves this one as it is.
import { TICK } from '@gamelets/core/internal/game';
import { playAll, redo } from '@gamelets/core/internal/run';
import {
  lengthOf,
  newAttempt,
  readOptions,
  restarted,
  undone,
  type Attempt,
  type KeptAttempt,
} from './attempts';
import { eventsBetween } from './events';
import type { Options, RunOf } from './game-types';
import { mergeRecords } from './records';
import type { Mover, Pauser, Request, Signal } from './requests';
import {
  attemptToKeep,
  canRewind,
  featuresOf,
  hasEnded,
  hasOwnStartScreen,
  hasStartScreen,
  isInPlay,
  isUnderWay,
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

const CHECKPOINT = { type: 'checkpoint' } as const;
const TICKS = [TICK];

export function transition(state: State, request: Request): Change {
  switch (request.type) {
    case 'open':
      return open(state, request);
    case 'release':
      return release(state, request.seed, request.chosen);
    case 'restore':
      return restore(state, request);
    case 'choose':
      return choose(state, request);
    case 'start':
      return !state.show && isUnderWay(state) ? change(state) : newGame(state, request);
    case 'newGame':
      return newGame(state, request);
    case 'restart':
      return restartGame(state, request);
    case 'quit':
      return quit(state, request);
    case 'continue':
      return continueKept(state);
    case 'pause':
      return setPaused(state, true, request.by);
    case 'resume':
      return setPaused(state, false, request.by);
    case 'play':
      return play(state, request.actions, request.by);
    case 'tick':
      return play(state, TICKS);
    case 'undo':
      return canRewind(state) ? rewind(state, undone(state)) : change(state);
    case 'redo':
      return canRewind(state) ? rewind(state, { run: redo(state.run) }) : change(state);
    case 'timeUp':
      return isInPlay(state) ? end(state, 'lost', true) : change(state);
    case 'beginShow':
      return beginShow(state, request);
    case 'updateShow':
      return updateShow(state, request);
    case 'endShow':
      return endShow(state, request);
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

function open(before: State, { change: changed, seed }: Asked<'open'>): Change {
  const state = { ...before, ...changed, kept: undefined };
  const { options, error, isHeld } = state.resolved;
  try {
    if (error) throw error;
    const attempt = options ? attemptWith(state, options, seed) : unplayed(state);
    const opening = replaceAttempt({ ...state, given: options ?? {} }, attempt, 'loading');
    const showsBoard = firstStatus(opening.state) !== 'ready';
    const lacksSeed = showsBoard && attempt.isSeedDrawn && seed === undefined;
    if (!options || isHeld || lacksSeed) return opening;
    return andThen(opening, (waiting) => release(waiting, seed));
  } catch (cause) {
    const error = toGameError(cause, 'invalid-option');
    const failing = replaceAttempt({ ...state, given: {} }, unplayed(state), 'error');
    return andThen(failing, (failed) =>
      change(
        { ...failed, error, pending: undefined, show: showAfter('play', failed) },
        { type: 'error', error },
      ),
    );
  }
}

function release(state: State, seed: string | undefined, chosen?: Options): Change {
  if (state.status !== 'loading' || !state.resolved.options) return change(state);
  const { pending } = state;
  const first = { ...state, status: firstStatus(state), pending: undefined };
  const ready = chosen ? choose(first, { options: chosen, seed }) : change(first);
  return pending ? andThen(ready, (next) => newGame(next, { ...pending, seed })) : ready;
}

/** A host's start screen stands before a puzzle's first level alone. */
function firstStatus(state: State): GameStatus {
  const waits = hasStartScreen(state) && (hasOwnStartScreen(state) || !state.isPastStart);
  return waits ? 'ready' : statusOfRun(state, state.run);
}

/** A puzzle may be handed over already solved. */
function statusOfRun({ props }: State, run: RunOf): GameStatus {
  const { outcome } = run.game.summary(run.state);
  return outcome === 'playing' && props.paused ? 'paused' : outcome;
}

/** A saved game comes back paused; one that was quit waits behind the start screen. */
function restore(state: State, request: Asked<'restore'>): Change {
  const { saved, wasQuit, goesOn, dropsGame } = request;
  if (state.status === 'error') return change(state);
  if (saved.elapsedMs >= (state.resolved.allowedMs ?? Infinity)) return release(state, undefined);
  const kept = { ...saved, run: letGo(state, saved.run) };
  // A shuffle that nobody has touched opens as a new one would.
  if (!saved.hasStarted) {
    const { elapsedMs, ...attempt } = saved;
    const opening = replaceAttempt({ ...state, kept: undefined }, attempt, 'loading');
    return andThen(opening, (waiting) => release(waiting, undefined));
  }
  const show = showAfter('play', state);
  const found = { ...state, show, hasBeenPlayed: true, pending: undefined };
  const restored =
    wasQuit && hasStartScreen(state)
      ? replaceAttempt(
          { ...state, kept, isPastStart: false, pending: undefined },
          unplayed(state),
          'ready',
        )
      : takeUp(found, kept, goesOn ? statusOfRun(state, kept.run) : 'paused');
  const paused = restored.state.status === 'paused';
  const isNews = paused !== (state.status === 'paused') && !show;
  return andThen(restored, (next) =>
    change(
      next,
      dropsGame && dropSignal(state, request.elapsedMs, true),
      dropsGame && CHECKPOINT,
      isNews && { type: 'pausedChange', paused },
    ),
  );
}

// Beginning and leaving

function attemptWith({ run, resolved }: State, options: Options, seed?: string): Attempt {
  return newAttempt(run.game, options, seed, resolved.allowedMs);
}

/** The present board at its first position, to stand behind a cover. */
function unplayed(state: State): Attempt {
  const { chosen, isSeedDrawn, recordKey } = state;
  return { ...attemptWith(state, Object(state.run.setup)), chosen, isSeedDrawn, recordKey };
}

function replaceAttempt(state: State, attempt: Attempt, status: GameStatus, elapsedMs = 0): Change {
  const next = { ...state, ...attempt, status, ending: undefined };
  return change(
    { ...next, error: undefined, show: showAfter('newRun', state) },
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
  if (state.show?.endsAt === 'never') return change(state);
  // The board behind the start card is the one that is played.
  const shownSeed = state.status === 'ready' && state.isSeedDrawn && Object(state.run.setup).seed;
  let attempt: Attempt;
  try {
    attempt = attemptWith(state, { ...state.given, ...chosen }, shownSeed || seed);
  } catch (cause) {
    return change(state, { type: 'error', error: toGameError(cause, 'invalid-option') });
  }
  return begin({ ...attempt, chosen });
}

function choose(state: State, { options, seed }: { options: Options; seed?: string }): Change {
  if (state.status !== 'ready') return change(state);
  const chosen = readOptions(state.run.game, { ...state.chosen, ...options });
  return withNewAttempt(state, chosen, seed, (attempt) => replaceAttempt(state, attempt, 'ready'));
}

/** For the game under way, or the one that was quit, as another takes its place. */
function dropSignal(state: State, elapsedMs = 0, wasAskedFor = false): Signal | undefined {
  const attempt = attemptToKeep(state, elapsedMs);
  return attempt && lengthOf(attempt) > 0 ? { type: 'drop', attempt, wasAskedFor } : undefined;
}

function newGame(
  state: State,
  { seed, options, elapsedMs }: Partial<Omit<Asked<'newGame'>, 'type'>>,
): Change {
  if (state.status === 'loading') return change({ ...state, pending: { options } });
  if (state.status === 'error' && !options) return change(state);
  return withNewAttempt(state, options ?? state.chosen, seed, (attempt) => {
    // A puzzle with no start screen begins at its first move.
    const hasStarted = hasStartScreen(state);
    const begun = {
      ...state,
      show: undefined,
      kept: undefined,
      hasBeenPlayed: true,
      isPastStart: true,
    };
    const status = statusOfRun(state, attempt.run);
    const replaced = replaceAttempt(begun, { ...attempt, hasStarted }, status);
    return change(
      replaced.state,
      hasStarted && { type: 'start' },
      ...replaced.signals,
      dropSignal(state, elapsedMs),
      (state.hasStarted || !!state.kept) && CHECKPOINT,
      (state.status === 'paused' || state.props.paused) && { type: 'pausedChange', paused: false },
    );
  });
}

/** A puzzle under way returns to its first position, as one undo step. */
function restartGame(state: State, request: Asked<'restart'>): Change {
  const rewinds = state.pace.hasHistory && !state.show && isUnderWay(state);
  if (!rewinds) return newGame(state, request);
  const rewound = andThen(setPaused(state, false, 'absence'), (next) =>
    rewind(next, restarted(next)),
  );
  return andThen(rewound, (next) => setPaused(next, !!state.props.paused, 'host'));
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
      { ...state, show: undefined, kept, hasBeenPlayed: true, isPastStart: false },
      fresh,
      'ready',
    ),
  );
  return andThen(left, (next) =>
    change(
      next,
      next !== state && hasStarted && CHECKPOINT,
      next !== state && state.status === 'paused' && { type: 'pausedChange', paused: false },
      { type: 'quit' },
    ),
  );
}

function continueKept(state: State): Change {
  const { kept, status, show, props } = state;
  if (!kept || status !== 'ready' || show) return change(state);
  return andThen(takeUp(state, kept, statusOfRun(state, kept.run)), (next) =>
    change(
      next,
      { type: 'start' },
      CHECKPOINT,
      props.paused && { type: 'pausedChange', paused: false },
    ),
  );
}

// Pausing

function releasesFor(state: State, run: RunOf): unknown[] {
  return featuresOf(state).flatMap((feature) => feature.releases?.(run, state) ?? []);
}

function letGo(state: State, run: RunOf): RunOf {
  return playAll(run, releasesFor(state, run));
}

/** A player's request that goes against the host's `paused` is only passed on. */
function setPaused(state: State, paused: boolean, by: Pauser): Change {
  if (shownStatus(state) !== (paused ? 'playing' : 'paused')) return change(state);
  const told = by !== 'host' && ({ type: 'pausedChange', paused } as const);
  if (by === 'player' && state.props.paused === !paused) return change(state, told);
  const status = paused ? 'paused' : 'playing';
  if (state.show) return change({ ...state, show: { ...state.show, status } }, told);
  // A release is a move like any other, and may even end the game.
  const actions = paused ? releasesFor(state, state.run) : [];
  const released = play(state, actions, 'device');
  return andThen(released, (next) =>
    hasEnded(next.status)
      ? change(next)
      : change({ ...next, status }, paused && next.hasStarted && CHECKPOINT, told),
  );
}

// Playing

/** With nobody to play them `by`, the actions are the clock's. */
function play(state: State, actions: readonly unknown[], by?: Mover): Change {
  if (!isInPlay(state)) return change(state);
  const run = playAll(state.run, actions);
  if (run === state.run) {
    const isBlocked = state.pace.reportsBlocked && by === 'player';
    return change(state, isBlocked && { type: 'blocked', actions });
  }
  const events = eventsBetween(run.game, state.run.state, actions, run.state);
  return advance(
    state,
    { ...state, run },
    by && { type: 'move', by },
    events.length > 0 && { type: 'events', events },
  );
}

function rewind(state: State, rewound: Partial<Attempt>): Change {
  if (!isInPlay(state) || rewound.run === state.run) return change(state);
  return advance(state, { ...state, ...rewound }, { type: 'rewind' });
}

function advance(before: State, moved: State, ...happened: (Signal | false | undefined)[]): Change {
  const { game, state } = moved.run;
  const { outcome } = game.summary(state);
  const step = change(
    before.hasStarted ? moved : { ...moved, hasStarted: true, hasBeenPlayed: true },
    !before.hasStarted && { type: 'start' },
    scoreSignal(before, moved),
    ...happened,
    outcome === 'playing' && moved.pace.hasHistory && { type: 'checkpoint', canWait: true },
  );
  return outcome === 'playing' ? step : andThen(step, (last) => end(last, outcome, false));
}

function scoreSignal(before: State, { run, show }: State): Signal | false {
  const { score } = run.game.summary(run.state);
  const isNews = !show && score !== run.game.summary(before.run.state).score;
  return isNews && { type: 'score', score };
}

/** Where fewest is best, only a win sets a record. Help sets none. */
function end(state: State, status: 'won' | 'lost', isTimeUp: boolean): Change {
  const { run, recordKey, isAssisted } = state;
  const { game } = run;
  const score = isAssisted ? null : game.summary(run.state).score;
  const counts = game.best === 'highest' || status === 'won';
  const earned = counts ? { [recordKey]: score } : {};
  const records = mergeRecords(game, state.records, earned);
  const shown = state.resolved.records ?? state.records;
  const previousBest = shown[recordKey] ?? undefined;
  const isNewBest = previousBest !== undefined && mergeRecords(game, shown, earned) !== shown;
  const ending = { previousBest, isNewBest, isTimeUp };
  return change({ ...state, status, records, ending }, CHECKPOINT, { type: 'end' });
}

// What is shown in the game's place

function showAfter(happened: 'newRun' | 'play', { show }: State): State['show'] {
  return show?.endsAt === happened ? undefined : show;
}

/** A real-time game must not go on by itself once it is on show again. */
function beginShow(state: State, { show }: Asked<'beginShow'>): Change {
  if (state.show?.endsAt === 'never' && show.endsAt !== 'never') return change(state);
  const mustPause = isInPlay(state) && state.pace.pausesWhenAway;
  const aside = mustPause ? setPaused(state, true, 'absence') : change(state);
  return andThen(aside, (next) => change({ ...next, show }));
}

function updateShow(state: State, request: Asked<'updateShow'>): Change {
  const { name, change: changed, events = [] } = request;
  if (state.show?.name !== name) return change(state);
  return change(
    { ...state, show: { ...state.show, driver: undefined, ...changed } },
    events.length > 0 && { type: 'events', events },
    changed.error && { type: 'error', error: changed.error },
  );
}

/** The host's `paused` may have been set meanwhile. */
function endShow(state: State, { name }: Asked<'endShow'>): Change {
  if (state.show?.name !== name) return change(state);
  const back = { ...state, show: undefined };
  return state.props.paused ? setPaused(back, true, 'host') : change(back);
}
