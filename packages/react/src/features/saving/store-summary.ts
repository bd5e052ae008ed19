import { createSlice } from '../../player/slice';

/** What a game may need to know of its store before it can tell which options to open. */
export interface StoreSummary {
  /** Whether the first read has ended, however it did. `records` and `remembered` came with it. */
  readonly isRead: boolean;
  /** The record key of the setup last played. */
  readonly last?: string;
  /** The slots that hold a game under way, as `slotOf` names them. */
  readonly inProgress: ReadonlySet<string>;
}

export const storeSummary = /* @__PURE__ */ createSlice<StoreSummary>({
  isRead: false,
  inProgress: /* @__PURE__ */ new Set(),
});

/** Opens a game that was set aside when two lines of play met. Set while there is one. */
export const otherGame = /* @__PURE__ */ createSlice<(() => void) | undefined>(undefined);
