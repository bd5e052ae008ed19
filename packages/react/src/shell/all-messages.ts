import type { AUTO_PLAY_MESSAGES } from './autoplay/messages';
import type { HINT_MESSAGES } from './hints/messages';
import type { ShellMessages } from './messages';
import type { PANEL_MESSAGES } from './Panel';
import type { PUZZLE_MESSAGES } from './puzzle/messages';
import type { REPLAY_MESSAGES } from './replay/messages';

/** The strings that all games share. Those of parts that load on demand load with them. */
export type CommonMessages = ShellMessages &
  typeof PANEL_MESSAGES &
  typeof REPLAY_MESSAGES &
  typeof AUTO_PLAY_MESSAGES;

/** The strings that both puzzles share. */
export type PuzzleMessages = CommonMessages & typeof PUZZLE_MESSAGES & typeof HINT_MESSAGES;
