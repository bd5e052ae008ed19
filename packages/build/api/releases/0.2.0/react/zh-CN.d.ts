import { S as SlidingPuzzleMessages } from './message-types-BSnZCYui.js';
import { S as SnakeMessages } from './message-types-BWLfrrBo.js';
import { S as SokobanMessages } from './message-types-BYAReVmd.js';
import { S as StarWarMessages } from './message-types-N7q0U8_j.js';
import './messages-Cdy96lfl.js';
import './required-keys-DIfktnIK.js';

/** Simplified Chinese, for the `messages` prop of any of the games. */
declare const zhCN: SlidingPuzzleMessages & SnakeMessages & SokobanMessages & StarWarMessages;

export { zhCN };
