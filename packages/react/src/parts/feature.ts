import type { ComponentType } from 'react';
import type { GameStat } from '../player/definition';
import type { Feature } from '../player/feature';
import type { GameTypes } from '../player/game-types';
import { featuresOf, type PlayerState } from '../player/state';
import type { GameStatus } from '../player/types';

/** What the card over the board says. */
export interface CardText {
  readonly status: GameStatus;
  /** After a game, the headline: how it ended or "New best!", unless a feature has better news. */
  readonly title: string;
  /** The help before a game, the cause of an error, or the score after a game. */
  readonly text?: string;
  /** Which game this was, such as a mode, a level or a day. The end card shows it under the score. */
  readonly subject: readonly string[];
  /** Short figures beside the score. */
  readonly details: readonly string[];
  /** Sentences under it, which a screen reader is told too. */
  readonly remarks: readonly string[];
  /** For a result as plain text: symbols that go after the score, and sentences to go under it. */
  readonly emblems: readonly string[];
  readonly boasts: readonly string[];
}

export interface FeatureStat extends GameStat {
  /** Whether it takes the place of the best score. */
  readonly replacesBest?: boolean;
}

/** A feature, with what it adds to the parts. Its components read the player from context. */
export interface FrameFeature<T extends GameTypes = GameTypes> extends Feature<T> {
  /** In the header, after the game's own figures. */
  stats?(state: PlayerState<T>): readonly (FeatureStat | false | undefined)[];
  /** In the header, ahead of them. */
  readonly Stat?: ComponentType;
  /** Changes to the card's words. */
  card?(card: CardText, state: PlayerState<T>): Partial<CardText> | false | undefined;
  /** On the start card, ahead of its buttons. */
  readonly StartChoice?: ComponentType;
  /** On the start card, under its buttons. */
  readonly StartCard?: ComponentType;
  /** On the end card, between the headline and the score. */
  readonly Award?: ComponentType;
  /** On the end card, a row of its own between the score and the buttons. */
  readonly EndCard?: ComponentType;
  /** After the help that a screen reader gives with the board. */
  readonly Help?: ComponentType;
  /** The bar under the board, while the show that has the feature's name is on. */
  readonly Bar?: ComponentType;
  /** By the name of the command that opens each. */
  readonly panels?: Readonly<Record<string, ComponentType | undefined>>;
}

/** The player's features, as the parts see them. */
export const frameFeaturesOf: (state: PlayerState) => readonly FrameFeature[] = featuresOf;
