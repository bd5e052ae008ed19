import type { GameError } from '@gamelets/core';
import type { Attempt, KeptAttempt } from './attempts';
import type { Driver } from './clock';
import type { Config } from './config';
import type { Feature } from './feature';
import type { GameTypes, Options } from './game-types';
import type { Records } from './records';
import type { ResolvedOptions } from './resolve';
import type { Slices } from './slice';
import type { Slots } from './translate';
import type { GameStatus, Showing } from './types';

/** Something that is shown in place of the player's own game, with a status of its own. */
export interface Show<T extends GameTypes = GameTypes> {
  readonly name: Exclude<Showing, 'play'>;
  /** It gives way to any other run, or to a game that is under way, or to nothing. */
  readonly endsAt: 'newRun' | 'play' | 'never';
  readonly status: GameStatus;
  readonly state?: T['state'];
  readonly driver?: Driver;
  readonly error?: GameError;
}

/** A line over the header. */
export interface Notice {
  /** A notice replaces the one with the same id. */
  readonly id: unknown;
  readonly message: string;
  readonly slots?: Slots;
  /** A button beside it. Its label is the message of its `name`, unless it has another. */
  readonly offer?: { readonly name: string; readonly message?: string; run(): void };
  readonly isBusy?: boolean;
  /** Whether a screen reader has been told already, in other words. */
  readonly isQuiet?: boolean;
  /** The player closed it. */
  onClose?(): void;
}

/** What the status machine changes. Nothing else does, but to mark an attempt as assisted. */
export interface StatusState<T extends GameTypes = GameTypes> extends Attempt<T> {
  /** Of the player's own game, whatever is on show. */
  readonly status: GameStatus;
  readonly show?: Show<T>;
  readonly error?: GameError;
  /** The options that the game was opened with. */
  readonly given: Options;
  /** The game that was quit, which the start screen offers to continue. */
  readonly kept?: KeptAttempt<T>;
  /** A new game that was asked for while loading. */
  readonly pending?: { readonly options?: Options };
  /** Whether anyone has begun or resumed a game. */
  readonly hasBeenPlayed: boolean;
  /** Whether the start screen is behind the player, so that another level doesn't bring it back. */
  readonly isPastStart: boolean;
  /** Set once the attempt has ended. */
  readonly ending?: {
    readonly previousBest?: number;
    readonly isNewBest: boolean;
    readonly isTimeUp: boolean;
  };
}

/** What changes no status. */
export interface Surroundings<T extends GameTypes = GameTypes> extends Config<T> {
  readonly resolved: ResolvedOptions<T>;
  readonly records: Records;
  /** JSON values that outlast a game, by name. They may come from anywhere, so check each. */
  readonly remembered: Readonly<Record<string, unknown>>;
  readonly slices: Slices;
  /** The newest is last, and is the one on show. */
  readonly notices: readonly Notice[];
  /** The command whose panel is open: a new object each time that it is asked for. */
  readonly panel?: { readonly name: string };
  readonly isConnected: boolean;
  /** The root element, for as long as a view shows the game. */
  readonly element?: HTMLElement;
  /** Whether it is mounted, in view and in a visible tab. */
  readonly isSeen: boolean;
  /** Whether its tab is hidden or closing, so that this may be the last chance to do anything. */
  readonly isPageHidden: boolean;
  /** Whether anyone has started, resumed or moved, so that more may be fetched. */
  readonly isEngaged: boolean;
  /** Whether the board can't be drawn yet, which holds the clock. */
  readonly isWaitingForArt: boolean;
}

export interface PlayerState<T extends GameTypes = GameTypes>
  extends StatusState<T>, Surroundings<T> {
  /** A new object at each change but a tick that leaves the summary as it was. Caches go by it. */
  readonly revision: object;
}

/** The features of the moment, each in full if it was fetched on demand. */
export function featuresOf({ features, resolved }: PlayerState): readonly Feature[] {
  const { fetched } = resolved;
  return fetched ? features.map((feature) => fetched[feature.name] ?? feature) : features;
}

/** Whether the game itself has a start screen, whatever the host puts before it. */
export function hasOwnStartScreen({ definition, pace, given }: PlayerState): boolean {
  const own = definition.hasStartScreen ?? pace.waitsForStart;
  return typeof own === 'function' ? own(given) : own;
}

export function hasStartScreen(state: PlayerState): boolean {
  const { startScreen, hasStartScreen: setting } = state.props;
  return !!startScreen || (setting ?? hasOwnStartScreen(state));
}

/** Whether the host's own start screen is what stands before the game. */
export function isGated({ props, status }: PlayerState): boolean {
  return !!props.startScreen && status === 'ready';
}

export function isUnderWay({ status }: PlayerState): boolean {
  return status === 'playing' || status === 'paused';
}

/** The game to go on with later: the one that was quit, or the one under way. */
export function attemptToKeep<T extends GameTypes>(
  state: PlayerState<T>,
  elapsedMs: number,
): KeptAttempt<T> | undefined {
  if (!isUnderWay(state)) return state.kept;
  const { run, chosen, isSeedDrawn, recordKey, hasStarted, isAssisted, assistedDepth } = state;
  return { run, chosen, isSeedDrawn, recordKey, hasStarted, isAssisted, assistedDepth, elapsedMs };
}

export function hasEnded(status: GameStatus): status is 'won' | 'lost' {
  return status === 'won' || status === 'lost';
}

/** Whether the player's own game is on show and takes moves. */
export function isInPlay({ show, status }: PlayerState): boolean {
  return !show && status === 'playing';
}

export function canRewind(state: PlayerState): boolean {
  return isInPlay(state) && state.definition.canUndo !== false;
}

/** Whether time played is being counted. Against a limit, it waits for the first move. */
export function isTiming(state: PlayerState): boolean {
  const { hasStarted, isSeen, isWaitingForArt, resolved, run } = state;
  const isDue = resolved.allowedMs
    ? run.canUndo || run.canRedo || !!run.meta?.elapsedMs
    : hasStarted;
  return isInPlay(state) && isDue && isSeen && !isWaitingForArt;
}

export function showingOf({ show }: PlayerState): Showing {
  return show?.name ?? 'play';
}

export function shownStatus({ show, status }: PlayerState): GameStatus {
  return show?.status ?? status;
}

export function shownState<T extends GameTypes>({ show, run }: PlayerState<T>): T['state'] {
  return show?.state ?? run.state;
}

export function shownSummary<T extends GameTypes>(state: PlayerState<T>): T['summary'] {
  return state.run.game.summary(shownState(state));
}

/** The best score for this setup. What the host shows for good is nobody's attempt at it. */
export function bestOf(state: PlayerState): number | undefined {
  const { show, resolved, recordKey } = state;
  const records = resolved.records ?? state.records;
  return show?.endsAt === 'never' ? undefined : (records[recordKey] ?? undefined);
}
