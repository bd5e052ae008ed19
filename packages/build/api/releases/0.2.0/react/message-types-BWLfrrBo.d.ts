import { S as SharedMessages } from './messages-Cdy96lfl.js';
import { C as CommonKey } from './required-keys-DIfktnIK.js';

declare const SNAKE_MESSAGES: {
    'snake.title': string;
    'snake.help': string;
    'snake.keys': string;
    'snake.board': string;
    'snake.score': string;
    'snake.verdict': string;
    'snake.length': string;
    'snake.ate': string;
    'snake.red': string;
    'snake.blue': string;
    'snake.white': string;
    'snake.green': string;
    'snake.mode': string;
    'snake.classic': string;
    'snake.rush': string;
    'snake.maze': string;
    'snake.rushHelp': string;
    'snake.mazeHelp': string;
    'snake.goldenAppear': string;
    'snake.wallDrop': string;
};

declare const SNAKE_OPTION_MESSAGES: {
    'snake.size': string;
    'snake.small': string;
    'snake.medium': string;
    'snake.large': string;
    'snake.speed': string;
    'snake.slow': string;
    'snake.normal': string;
    'snake.fast': string;
    'snake.edges': string;
    'snake.wrap': string;
    'snake.walls': string;
    'snake.food': string;
    'snake.mixed': string;
    'snake.plain': string;
};

/** All of its own strings. */
type OwnSnakeMessages = Omit<typeof SNAKE_MESSAGES & typeof SNAKE_OPTION_MESSAGES, keyof SharedMessages>;
type AllSnakeMessages = SharedMessages & OwnSnakeMessages;
/** The strings that a translation of `<Snake>` must have. `en` lists the optional ones too. */
type SnakeMessages = Record<CommonKey | `snake.${RequiredName}`, string>;
type RequiredName = 'title' | 'help' | 'keys' | 'board' | 'score' | 'verdict' | 'length' | 'ate' | 'red' | 'blue' | 'white' | 'green' | 'size' | 'small' | 'medium' | 'large' | 'speed' | 'slow' | 'normal' | 'fast' | 'edges' | 'wrap' | 'walls' | 'food' | 'mixed' | 'plain';

export type { AllSnakeMessages as A, SnakeMessages as S };
