import type { Replay, Summary } from '@gamelets/core';
import type { GameTypes, RunOf } from '../../player/game-types';

export interface ChallengeProps {
  /** A replay, its JSON or its encoded string, to play the same game against. */
  challenge?: Replay | string | null;
}

export interface ChallengeDefinition {
  /** Whether a challenge may bring any setup, where the host has given no options. */
  readonly takesAnyChallenge?: boolean;
}

/** Whom a challenge is played against. */
export interface GameRival<State = unknown, GameSummary extends Summary = Summary> {
  /** Their position after as many ticks, or moves, as the player has had. */
  readonly state: State;
  /** How their game ended, which is the score to beat. */
  readonly summary: GameSummary;
}

export interface ChallengeSnapshot<State = unknown, GameSummary extends Summary = Summary> {
  /** Set in a `challenge`. */
  readonly rival?: GameRival<State, GameSummary>;
}

export interface Rival {
  readonly summary: Summary;
  /** Where they were at this point of the player's run: the same object for the same step. */
  beside(run: RunOf): GameRival;
}

export interface ChallengeTypes extends GameTypes {
  readonly props: ChallengeProps;
  readonly definition: ChallengeDefinition;
  readonly resolved: { readonly rival?: Rival };
}
