import { checkChoice, isRecord } from '@gamelets/core/internal/checks';
import type { HTMLAttributes, ReactNode } from 'react';
import { anything, listOf, must, withFallback, type PropChecks } from '../player/prop-checks';
import type { PlayerResult } from '../player/types';

const HIDEABLE_PARTS = ['header', 'footer', 'pad', 'keys', 'overlay'] as const;
const THEMES = ['auto', 'inherit', 'light', 'dark', 'classic'] as const;

/** A part of the frame that `hideParts` can leave out. */
export type GamePart = (typeof HIDEABLE_PARTS)[number];

/** `auto` follows the reader's system and `inherit` the page's `color-scheme`; `classic` is the original games' look. */
export type GameTheme = (typeof THEMES)[number];

/** What a host's `startScreen` is given. */
export interface StartScreenProps {
  /** Leaves the start screen: it continues a game that was quit, or else begins one. */
  start(): void;
  /** The best score for this setup, if there is one. */
  readonly best?: number;
}

export type DivAttributes = Omit<
  HTMLAttributes<HTMLDivElement>,
  // A div's media events never fire, and would be taken for the game's.
  | 'onError'
  | 'children'
  | 'dangerouslySetInnerHTML'
  | 'onPlay'
  | 'onPlaying'
  | 'onPause'
  | 'onEnded'
  | 'onProgress'
>;

/** What a part takes: its element's attributes. */
export type PartAttributes = Omit<HTMLAttributes<HTMLDivElement>, 'children'>;

/** The props that the parts read. A div's attributes go to the root. */
export interface PartProps<Result = PlayerResult> extends DivAttributes {
  /** The look. Default: `'auto'`. */
  theme?: GameTheme;
  /** Takes focus at mount. */
  autoFocus?: boolean;
  /** Parts that are not drawn. Keys still work, and loading and errors still show. */
  hideParts?: readonly GamePart[];
  /** An element of yours. Focus and keys anywhere in it count as the game's. */
  focusScope?: { readonly current: Element | null | undefined };
  /** Your own start screen, in place of the whole card. Only `start` or the handle leaves it. */
  startScreen?: ReactNode | ((props: StartScreenProps) => ReactNode);
  /** Your own content for the end screen, above its buttons. */
  endScreen?: ReactNode | ((result: Result) => ReactNode);
}

/** It is empty at first. `instanceof` would refuse the elements of another window. */
function isElementRef(value: unknown): boolean {
  return (
    isRecord(value) && 'current' in value && (!value.current || 'matches' in Object(value.current))
  );
}

/** Elements, portals and a server component's lazy nodes have a `$$typeof`. */
function isNode(value: unknown): boolean {
  return !isRecord(value) || ['$$typeof', 'then', Symbol.iterator].some((key) => key in value);
}

export const PART_CHECKS: PropChecks = {
  theme: (name, value) => checkChoice(name, value, THEMES),
  autoFocus: anything,
  hideParts: listOf(HIDEABLE_PARTS),
  focusScope: must('a ref to an element', isElementRef),
  // A bad one becomes an empty one, so that the game still waits.
  startScreen: withFallback(must('a node or a function', isNode), () => true),
  endScreen: /* @__PURE__ */ Object.assign(() => {}, { takesNull: true }),
};
