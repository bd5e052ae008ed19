export { S as SlidingPuzzleMessages } from './message-types-BSnZCYui.js';
export { SlidingPuzzle, SlidingPuzzleHandle, SlidingPuzzleProps } from './games/sliding-puzzle/index.js';
export { S as SnakeMessages } from './message-types-BWLfrrBo.js';
export { Snake, SnakeHandle, SnakeProps } from './games/snake/index.js';
export { S as SokobanMessages } from './message-types-BYAReVmd.js';
export { Sokoban, SokobanHandle, SokobanProgress, SokobanProps } from './games/sokoban/index.js';
export { S as StarWarMessages } from './message-types-N7q0U8_j.js';
export { StarWar, StarWarHandle, StarWarProps } from './games/star-war/index.js';
import { G as GameSettings, B as BlockedEvent, a as GameController, b as GameSnapshot } from './props-BOof__QV.js';
export { A as AsyncGameStorage, c as GameHandle, d as GameProps, e as GameResult, f as GameStatus, g as GameStorage, h as GameTheme, P as PuzzleHandle } from './props-BOof__QV.js';
import { Summary, GameEvent, Game } from '../core/index.js';
import './messages-Cdy96lfl.js';
import './required-keys-DIfktnIK.js';
import 'react';
import '../core/games/sliding-puzzle/index.js';
import './keys-DIlsGgYG.js';
import '../core/games/snake/index.js';
import '../core/games/sokoban/index.js';
import '../core/games/sokoban/generator/index.js';
import '../core/games/star-war/index.js';

/**
 * Runs any `Game`, clock included, without an interface. The controller never changes and never
 * re-renders its caller: read from it with `useGameState`. If the game's setup has a `seed` that
 * `options` leaves out, each new game draws one.
 */
declare function useGame<O, S, A, M extends Summary, E extends GameEvent = GameEvent>(game: Game<O, S, A, M, E>, options?: NoInfer<O>, settings?: GameSettings<NoInfer<O>, NoInfer<A>, NoInfer<M>, NoInfer<E> | BlockedEvent>): GameController<O, S, A, M>;
/** Reads from a game, and re-renders only when the selection changes, compared shallowly. */
declare function useGameState<O, S, A, M extends Summary, Selected = GameSnapshot<S, M>>(controller: GameController<O, S, A, M>, selector?: (snapshot: GameSnapshot<S, M>) => Selected): Selected;

export { GameController, GameSettings, GameSnapshot, useGame, useGameState };
