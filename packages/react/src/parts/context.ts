import { GameError } from '@gamelets/core/internal/errors';
import { createContext, useContext, type ReactNode } from 'react';
import type { Config } from '../player/config';
import type { Player } from '../player/contract';
import type { GameTypes } from '../player/game-types';
import type { PlayerState } from '../player/state';
import type { PartProps } from './props';

/** A game's types, with the props that the parts read. */
export type WithParts<T extends GameTypes = GameTypes> = T & { readonly props: PartProps };

/** What the root gives the parts at each render. */
export interface RootContextValue {
  readonly player: Player;
  /** This render's. The player hears of it only once the render is committed. */
  readonly config: Config;
  /** A state with that config in it. */
  withConfig(state: PlayerState): PlayerState;
  /** What the game looks like. */
  readonly board: ReactNode;
  /** Whether the root's children are the host's, so that `Board` is the tab stop. */
  readonly hasOwnLayout: boolean;
  readonly helpId: string;
}

export const RootContext = /* @__PURE__ */ createContext<RootContextValue | undefined>(undefined);

export function useRoot(): RootContextValue {
  const root = useContext(RootContext);
  if (root) return root;
  throw new GameError('invalid-option', 'A part must be a child of a game, such as <Snake>');
}

export function usePlayer<T extends GameTypes = GameTypes>(): Player<WithParts<T>> {
  return useRoot().player as Player<WithParts<T>>;
}

/** The definition, the props and `t`. */
export function useConfig<T extends GameTypes = GameTypes>(): Config<WithParts<T>> {
  return useRoot().config as Config<WithParts<T>>;
}
