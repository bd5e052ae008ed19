import type { GameTypes } from '../../player/game-types';
import type { PlayerResult } from '../../player/types';

export interface ShareProps<Result = PlayerResult> {
  /** Adds Share to the end screen. A function gives the link; `true` shares the page's. */
  share?: boolean | ((result: Result) => string);
}

export interface ShareTypes extends GameTypes {
  readonly props: ShareProps;
}
