import * as react from 'react';
import { Direction } from '../../../core/index.js';
import { SnakeFoodKind, SnakeOptions, SnakeState, SnakeAction, SnakeSummary } from '../../../core/games/snake/index.js';
import { d as GameProps, C as CommonMessages, R as RealTimeIntent, c as GameHandle } from '../../all-messages-BSVbKfC_.js';

/** The pictures that a host can replace. The head is drawn facing up. */
type SnakeSprite = 'head' | SnakeFoodKind;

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

/** Every string of `<Snake>`. */
type SnakeMessages = CommonMessages & typeof SNAKE_MESSAGES & typeof SNAKE_OPTION_MESSAGES;
/** The ref of `<Snake>`. */
type SnakeHandle = GameHandle<SnakeOptions, SnakeState, SnakeAction, SnakeSummary>;
/** The props of `<Snake>`. The player may choose the options left out, unless `seed` is given. */
interface SnakeProps extends SnakeOptions, GameProps<SnakeOptions, SnakeState, SnakeAction, SnakeSummary, SnakeMessages, Direction | RealTimeIntent> {
    /** URLs of your own pictures for the head, facing up, and the four foods. */
    sprites?: {
        readonly [Name in SnakeSprite]?: string;
    };
}
/** Steer a growing snake to its food. */
declare const Snake: react.ForwardRefExoticComponent<SnakeProps & react.RefAttributes<SnakeHandle>>;

export { Snake, type SnakeHandle, type SnakeMessages, type SnakeProps };
