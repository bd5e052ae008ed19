import { SlidingPuzzleMessages } from './games/sliding-puzzle/index.js';
import { SnakeMessages } from './games/snake/index.js';
import { a as SokobanMessages } from './props-DDbvn4DE.js';
import { StarWarMessages } from './games/star-war/index.js';
import 'react';
import '../core/games/sliding-puzzle/index.js';
import './all-messages-BSVbKfC_.js';
import '../core/index.js';
import './kit-CViwXdP9.js';
import '../core/games/snake/index.js';
import '../core/games/sokoban/index.js';
import '../core/games/sokoban/generator/index.js';
import '../core/games/star-war/index.js';

/** Simplified Chinese, for the `messages` prop of any of the games. */
declare const zhCN: SlidingPuzzleMessages & SnakeMessages & SokobanMessages & StarWarMessages;

export { zhCN };
