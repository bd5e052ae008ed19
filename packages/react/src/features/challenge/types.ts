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
  /** How strongly to draw them: 1, falling to 0 in the second after a real-time rival's game ends. */
  readonly opacity: number;
}

export type ChallengeWinner = 'player' | 'rival' | 'tie';

export interface ChallengeResult<GameSummary extends Summary = Summary> {
  /** In a `challenge`: who won it, and how the rival's game ended. */
  readonly challenge?: { readonly winner: ChallengeWinner; readonly rival: GameSummary };
}

export interface ChallengeSnapshot<State = unknown, GameSummary extends Summary = Summary> {
  /** Set in a `challenge`. */
  readonly rival?: GameRival<State, GameSummary>;
}

export interface Rival {
  readonly summary: Summary;
  readonly isAssisted: boolean;
  /** Where they were at this point of the player's run: the same object for the same step. */
  beside(run: RunOf): GameRival;
}

/** What a challenge reads of the start screen's options. */
interface ChoicesDefinition {
  choices?(state: unknown): readonly {
    readonly option: string;
    readonly values: readonly (readonly [value: unknown, label: string])[];
  }[];
}

export interface ChallengeTypes extends GameTypes {
  readonly props: ChallengeProps & { readonly modes?: readonly string[] };
  readonly definition: ChallengeDefinition & ChoicesDefinition;
  readonly resolved: { readonly rival?: Rival };
}
