import { A as AllSnakeMessages } from '../../message-types-BWLfrrBo.js';
export { S as SnakeMessages } from '../../message-types-BWLfrrBo.js';
import * as react from 'react';
import { Direction } from '../../../core/index.js';
import { SnakeFoodKind, SnakeOptions, SnakeState, SnakeAction, SnakeSummary, SnakeEvent } from '../../../core/games/snake/index.js';
import { d as GameProps, R as RealTimeIntent, c as GameHandle } from '../../props-BOof__QV.js';
import '../../messages-Cdy96lfl.js';
import '../../required-keys-DIfktnIK.js';

/** The pictures that a host can replace. The head is drawn facing up. */
type SnakeSprite = 'head' | SnakeFoodKind;

/** The ref of `<Snake>`. */
type SnakeHandle = GameHandle<SnakeOptions, SnakeState, SnakeAction, SnakeSummary>;
/** The props of `<Snake>`. The player may choose the options left out, unless `seed` is given. */
interface SnakeProps extends SnakeOptions, GameProps<SnakeOptions, SnakeState, SnakeAction, SnakeSummary, AllSnakeMessages, Direction | RealTimeIntent, SnakeEvent> {
    /** The modes that the start screen offers, opening on the first. Default: classic alone. */
    modes?: readonly NonNullable<SnakeOptions['mode']>[];
    /** URLs of your own pictures for the head, facing up, and the four foods. */
    sprites?: {
        readonly [Name in SnakeSprite]?: string;
    };
}
/** Steer a growing snake to its food. */
declare const Snake: react.ForwardRefExoticComponent<SnakeProps & react.RefAttributes<SnakeHandle>>;

export { Snake, type SnakeHandle, type SnakeProps };
