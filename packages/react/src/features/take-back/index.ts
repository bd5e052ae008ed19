import type { FrameFeature } from '../../parts/feature';
import { lengthOf, type KeptAttempt } from '../../player/attempts';
import type { Player } from '../../player/contract';
import { identityOf } from '../../player/resolve';
import { createSlice } from '../../player/slice';
import { attemptToKeep, hasEnded, isInPlay, type PlayerState } from '../../player/state';
import { TAKE_BACK_MESSAGES } from './messages';

const COMMAND = 'previousGame';
/** The notice covers the header, so it goes after this much of the new game. */
const NOTICE_MS = 5000;
const NOTICE_MOVES = 5;

/** The games that were dropped, by the identity of the options that each was played under. */
const dropped = /* @__PURE__ */ createSlice<Readonly<Record<string, KeptAttempt | undefined>>>({});

function droppedIn(state: PlayerState): KeptAttempt | undefined {
  return dropped.of(state)[identityOf(state.resolved)];
}

function setDropped(player: Player, attempt: KeptAttempt | undefined): void {
  const state = player.getState();
  player.set(dropped, { ...dropped.of(state), [identityOf(state.resolved)]: attempt });
}

function bringBack(player: Player): void {
  const attempt = droppedIn(player.getState());
  if (!attempt) return;
  player.focus();
  player.dismiss(COMMAND);
  setDropped(player, undefined);
  player.restore(attempt, { goesOn: !player.getState().pace.runsByItself, dropsGame: true });
}

function attach(player: Player): void {
  /** A double tap drops a second game, which must not push out the one that mattered. */
  function keep(attempt: KeptAttempt): void {
    const state = player.getState();
    const earlier = droppedIn(state);
    const isOnOffer = state.notices.some(({ id }) => id === COMMAND);
    if (earlier && isOnOffer && lengthOf(earlier) > lengthOf(attempt)) return;
    setDropped(player, attempt);
  }

  function offer(): void {
    const undo = { name: COMMAND, message: 'undo', run: () => bringBack(player) };
    player.notify({ id: COMMAND, message: 'gameReplaced', offer: undo });
  }

  player.onSignal((signal) => {
    const state = player.getState();
    if (signal.type === 'drop') {
      keep(signal.attempt);
      if (!signal.wasAskedFor) offer();
    }
    // With no store to keep it, a level that was left is offered when it is opened again.
    if (signal.type === 'close') {
      const attempt = attemptToKeep(state, player.elapsedMs());
      const isStored = state.resolved.scope && !state.resolved.isOneOff;
      if (attempt && lengthOf(attempt) > 0 && !isStored) keep(attempt);
      else if (hasEnded(state.status)) setDropped(player, undefined);
      player.dismiss(COMMAND);
    }
    if (signal.type === 'open' && droppedIn(state) && !state.resolved.isHeld) offer();
  });

  player.whenever(
    (state) => isInPlay(state) && state.notices.find(({ id }) => id === COMMAND),
    () => {
      const dismiss = (): void => player.dismiss(COMMAND);
      if (!player.getState().pace.runsByItself) {
        return player.subscribe((state) => lengthOf(state) >= NOTICE_MOVES && dismiss());
      }
      const timer = setTimeout(dismiss, NOTICE_MS);
      return () => clearTimeout(timer);
    },
  );
}

/** Offers to undo a new game that took the place of one under way. */
export const takeBack: FrameFeature = {
  name: 'takeBack',
  messages: TAKE_BACK_MESSAGES,
  keys: { [COMMAND]: ['u', 'Control+z', 'Meta+z'] },
  attach,
  commands(state) {
    const attempt = droppedIn(state);
    const isWorthMore = attempt && lengthOf(attempt) > lengthOf(state.kept ?? state);
    // Once the notice has gone, its keys must not swap games in the middle of play.
    const isOnCard = isWorthMore && !state.show && !isInPlay(state) && state.status !== 'loading';
    return [isOnCard && { name: COMMAND, places: ['card'], order: 3, run: bringBack }];
  },
};
