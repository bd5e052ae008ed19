import type { Replay } from '@gamelets/core';
import type { Command } from '../../player/commands';
import type { GameTypes } from '../../player/game-types';
import { createSlice } from '../../player/slice';

export interface ReplayProps {
  /** Shows this replay, its JSON or its encoded string, in place of a game. */
  replay?: Replay | string | null;
}

export interface ReplayTypes extends GameTypes {
  readonly props: ReplayProps;
}

/** The controls of a replay that is on show. */
export interface Viewer {
  readonly length: number;
  /** For its keys. */
  readonly commands: readonly Command[];
  position(): number;
  seek(step: number): void;
}

export const viewer = /* @__PURE__ */ createSlice<Viewer | undefined>(undefined, {
  outlastsScope: true,
});

export const speed = /* @__PURE__ */ createSlice(1, { outlastsScope: true });
