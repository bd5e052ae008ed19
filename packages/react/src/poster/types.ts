import type { Size } from '@gamelets/core';
import type { PartProps } from '../parts/props';
import type { Messages, Wording } from '../player/translate';

/** The props of a game that its poster reads. None has been checked yet. */
export interface PosterProps extends Wording, Pick<PartProps, 'theme' | 'hideParts'> {
  readonly disableCommands?: readonly string[];
  readonly hints?: boolean;
  readonly size?: number | Size;
  readonly mode?: string;
  readonly modes?: readonly string[];
}

/** What stands in for a game until its code is fetched. It must import nothing of the game. */
export interface PosterDefinition {
  readonly id: string;
  /** The title, as the game has it. */
  readonly messages: Messages;
  /** The shape of the board that the game will open with. Default: 1. */
  aspectRatio?(props: PosterProps): number;
  /** The names of the game's controls and of its toolbar's commands, which make the footer's height. */
  readonly controls: readonly string[];
  readonly tools: readonly string[];
  /** A colour, and paths to fill over it. They are on a grid of 12 by 12, whose middle is covered. */
  readonly ground: string;
  readonly art: readonly (readonly [fill: string, path: string])[];
}

export type PosterStatus = 'waiting' | 'loading' | 'failed';
