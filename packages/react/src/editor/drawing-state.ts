import { byRevision } from '../player/by-revision';
import { createSlice } from '../player/slice';
import { draftOf } from './draft';
import type { Grid } from './grid';
import { applyStroke, type Brush, type Stroke } from './strokes';
import type { EditorState } from './types';

export const brush = /* @__PURE__ */ createSlice<Brush>('wall');
/** The stroke under way, which isn't in the draft yet. */
export const stroke = /* @__PURE__ */ createSlice<Stroke | undefined>(undefined);
/** The keyboard's cell, and the last that a pointer touched. */
export const cursor = /* @__PURE__ */ createSlice(0);
/** While the board is zoomed in on, the cell in the middle. */
export const zoom = /* @__PURE__ */ createSlice<number | undefined>(undefined);
export const showsDeadSquares = /* @__PURE__ */ createSlice(false);
export const showsShapeTools = /* @__PURE__ */ createSlice(false);

export const shownGrid = /* @__PURE__ */ byRevision((state: EditorState): Grid => {
  const [{ grid }, underWay] = [draftOf(state), stroke.of(state)];
  return underWay ? applyStroke(grid, underWay) : grid;
});

/** A cell that was noted before the board shrank may no longer be on it. */
export function clampCell({ symbols }: Grid, cell: number): number {
  return Math.min(cell, symbols.length - 1);
}
