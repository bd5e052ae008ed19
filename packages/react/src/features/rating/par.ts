import type { GameTypes } from '../../player/game-types';
import { createSlice } from '../../player/slice';
import type { PlayerState } from '../../player/state';
import { rate, type Rating, type StarLimits } from './stars';

export interface RatingDefinition<Options = unknown> {
  /** Par and stars for a win, in a game whose lowest score is best. */
  readonly rating?: {
    readonly starLimits: StarLimits;
    /** The best score known for a setup, if there is one to hand. */
    par?(setup: Options, player: PlayerState): number | undefined;
    /** Otherwise, a search for it, which begins at the win. */
    findPar?(setup: Options, signal: AbortSignal): Promise<number | undefined>;
  };
}

export interface RatingTypes extends GameTypes {
  readonly definition: RatingDefinition;
}

/** What `findPar` found last. */
export const found = /* @__PURE__ */ createSlice<{ setup?: unknown; par?: number }>({});

export function ratingOf(state: PlayerState<RatingTypes>): Rating | undefined {
  const { definition, status, run, isAssisted } = state;
  const { rating } = definition;
  if (!rating || status !== 'won') return undefined;
  const { setup, par: foundPar } = found.of(state);
  const par = rating.par?.(run.setup, state) ?? (setup === run.setup ? foundPar : undefined);
  const score = isAssisted ? null : run.game.summary(run.state).score;
  return par ? rate(score, par, rating.starLimits) : undefined;
}
