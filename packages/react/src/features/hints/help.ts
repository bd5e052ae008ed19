import type { GameTypes } from '../../player/game-types';
import { createSlice } from '../../player/slice';
import type { PlayerState } from '../../player/state';
import { stableStringify } from '../../player/values';

/** What a game with a solver takes. */
export interface HintsProps {
  /** Whether Hint and Solve are offered. Default: true. */
  hints?: boolean;
}

export interface HintsSnapshot {
  /** While a hint is on show: the name of the control that plays it, such as `'left'`. */
  readonly hint?: string;
}

export interface HintsTypes extends GameTypes {
  readonly props: HintsProps;
}

/** The help asked for in this position. Any move of the player's ends it. */
export interface Help {
  readonly kind: 'hint' | 'solve';
  /** The moves to make, once they are found. */
  readonly plan?: readonly unknown[];
  /** Set once Solve has begun to play. */
  readonly movesPerStep?: number;
}

export const help = /* @__PURE__ */ createSlice<Help | undefined>(undefined);

export const HINT_NOTICE = 'hint';

/** The moves that a board may point out. */
export function hintedMoves<T extends GameTypes>(
  state: PlayerState<T>,
): readonly T['action'][] | undefined {
  const asked = help.of(state);
  return asked?.kind === 'hint' ? asked.plan : undefined;
}

/** The name of the control that plays an action. */
export function controlOf(action: unknown, { definition }: PlayerState): string | undefined {
  const [name] =
    Object.entries(definition.controls).find(
      ([, { press }]) => stableStringify(press) === stableStringify(action),
    ) ?? [];
  return name;
}
