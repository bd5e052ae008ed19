import { S as SlidingPuzzleMessages } from './message-types-BrNHFabv.js';
import { S as SnakeMessages } from './message-types-GzkzC1cw.js';
import { S as SokobanMessages } from './message-types-D-AA1lol.js';
import { S as StarWarMessages } from './message-types-Pd8hgdYq.js';
import './required-keys-BZ_aVSlE.js';

/** Simplified Chinese, for the `messages` prop of any of the games. */
declare const zhCN: SlidingPuzzleMessages & SnakeMessages & SokobanMessages & StarWarMessages;

export { zhCN };
