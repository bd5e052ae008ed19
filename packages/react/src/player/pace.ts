import type { RulesOf } from './game-types';
import { ESCAPE_IN_DIALOG, type KeyMap } from './keys';

/** How a real-time game and a game in turns differ. Shared code asks here, and not of `tickMs`. */
export interface Pace {
  /** Whether the game moves on while the player does nothing. */
  readonly runsByItself: boolean;
  /** Whether it pauses when nobody can be playing it. */
  readonly pausesWhenAway: boolean;
  /** Whether it waits behind a start screen, unless its definition says otherwise. */
  readonly waitsForStart: boolean;
  /** Whether it has undo, redo, and a restart that is one undo step. */
  readonly hasHistory: boolean;
  /** Whether a move that changes nothing is told as `blocked`. */
  readonly reportsBlocked: boolean;
  /** Whether one long swipe may turn several times. */
  readonly chainsSwipes: boolean;
  readonly commandKeys: KeyMap;
}

const REAL_TIME: Pace = {
  runsByItself: true,
  pausesWhenAway: true,
  waitsForStart: true,
  hasHistory: false,
  reportsBlocked: false,
  chainsSwipes: true,
  commandKeys: { pause: ['Escape', 'p'], quit: ['q'] },
};

const IN_TURNS: Pace = {
  runsByItself: false,
  pausesWhenAway: false,
  waitsForStart: false,
  hasHistory: true,
  reportsBlocked: true,
  chainsSwipes: false,
  commandKeys: {
    // U is the one on show, since on AZERTY Z steers.
    undo: ['u', 'z', 'Backspace', 'Control+z', 'Meta+z'],
    redo: ['y', 'Control+y', 'Control+Shift+z', 'Meta+Shift+z'],
    restart: ['r'],
    pause: ['p', ESCAPE_IN_DIALOG],
  },
};

export function paceOf(game: RulesOf): Pace {
  return game.tickMs ? REAL_TIME : IN_TURNS;
}
