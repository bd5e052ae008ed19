export { SlidingPuzzle, SlidingPuzzleHandle, SlidingPuzzleMessages, SlidingPuzzleProps } from './games/sliding-puzzle/index.js';
export { Snake, SnakeHandle, SnakeMessages, SnakeProps } from './games/snake/index.js';
export { S as SokobanHandle, a as SokobanMessages, b as SokobanProps } from './props-DDbvn4DE.js';
export { Sokoban } from './games/sokoban/index.js';
export { StarWar, StarWarHandle, StarWarMessages, StarWarProps } from './games/star-war/index.js';
import { G as GameSettings, a as GameController, b as GameSnapshot } from './all-messages-BSVbKfC_.js';
export { c as GameHandle, d as GameProps, e as GameResult, f as GameStatus, g as GameStorage, h as GameTheme, P as PuzzleHandle } from './all-messages-BSVbKfC_.js';
import { Summary, Game } from '../core/index.js';
import 'react';
import '../core/games/sliding-puzzle/index.js';
import './kit-CViwXdP9.js';
import '../core/games/snake/index.js';
import '../core/games/sokoban/index.js';
import '../core/games/sokoban/generator/index.js';
import '../core/games/star-war/index.js';

/**
 * Runs any `Game`, clock included, without an interface. The controller never changes and never
 * re-renders its caller: read from it with `useGameState`. If the game's setup has a `seed` that
 * `options` leaves out, each new game draws one.
 */
declare function useGame<O, S, A, M extends Summary>(game: Game<O, S, A, M>, options?: NoInfer<O>, settings?: GameSettings<NoInfer<O>, NoInfer<A>, NoInfer<M>>): GameController<O, S, A, M>;
/** Reads from a game, and re-renders only when the selection changes, compared shallowly. */
declare function useGameState<O, S, A, M extends Summary, Selected = GameSnapshot<S, M>>(controller: GameController<O, S, A, M>, selector?: (snapshot: GameSnapshot<S, M>) => Selected): Selected;

export { GameController, GameSettings, GameSnapshot, useGame, useGameState };
