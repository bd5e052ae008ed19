// Turns a pointer or the keys into strokes.
import { neighbour, NO_CELL, type Direction } from '@gamelets/core/internal/grid';
import type { KeyboardEvent } from 'react';
import { claimGestures } from '../input/claim';
import { capture, pointOf, type Point } from '../input/pointer';
import { listen, together, type CleanUp } from '../player/listen';
import { draftOf, edit } from './draft';
import { brush, clampCell, cursor, shownGrid, stroke, zoom } from './drawing-state';
import { extendStroke, type Brush } from './strokes';
import type { Editor } from './types';
import { describeSquare } from './words';

const ARROWS: Readonly<Record<string, Direction | undefined>> = {
  ArrowUp: 'up',
  ArrowDown: 'down',
  ArrowLeft: 'left',
  ArrowRight: 'right',
};

function strokeTo(editor: Editor, cell: number, using: Brush = brush.of(editor.getState())): void {
  const state = editor.getState();
  const underWay = stroke.of(state);
  editor.set(
    stroke,
    underWay ? extendStroke(draftOf(state).grid, underWay, cell) : { brush: using, cells: [cell] },
  );
  editor.set(cursor, cell);
}

export function endStroke(editor: Editor): void {
  const state = editor.getState();
  if (!stroke.of(state)) return;
  const [before, grid] = [draftOf(state).grid, shownGrid(state)];
  const count = [...grid.symbols].filter((symbol, cell) => symbol !== before.symbols[cell]).length;
  const changes = count > 1 ? state.t('editor.drawn', { count }) : '';
  editor.batch(() => {
    editor.set(stroke, undefined);
    editor.announce(`${describeSquare(state, cursor.of(state))} ${changes}`);
    edit(editor, { grid });
  });
}

/** `cellAt` gives nothing off the board. The first pointer down draws, and others are passed over. */
export function drawByPointer(
  editor: Editor,
  field: Element,
  cellAt: (point: Point) => number | undefined,
): CleanUp {
  let pointerId: number | undefined;

  function follow(event: PointerEvent): void {
    const cell = event.pointerId === pointerId ? cellAt(pointOf(event)) : undefined;
    if (cell !== undefined) strokeTo(editor, cell);
  }

  function lift(event: PointerEvent): void {
    if (event.pointerId !== pointerId) return;
    pointerId = undefined;
    // The browser has taken the finger, to scroll a page whose editor had no focus.
    if (event.type === 'pointercancel') return editor.set(stroke, undefined);
    // Moving focus restyles the whole board, which takes longer than a frame.
    if (!field.closest('[data-part=play-area]')?.matches(':focus')) editor.focus();
    endStroke(editor);
  }

  return together(
    claimGestures(field),
    listen(field, 'pointerdown', (event: PointerEvent) => {
      if (!event.isPrimary || !capture(field, event)) return;
      pointerId = event.pointerId;
      follow(event);
    }),
    listen(field, 'pointermove', follow),
    listen(field, 'pointerup', lift),
    listen(field, 'pointercancel', lift),
  );
}

function moveCursor(editor: Editor, from: number, direction: Direction, isDragging: boolean): void {
  const to = neighbour(shownGrid(editor.getState()), from, direction);
  if (to === NO_CELL) return;
  if (isDragging) [from, to].forEach((cell) => strokeTo(editor, cell));
  editor.set(cursor, to);
  if (zoom.of(editor.getState()) !== undefined) editor.set(zoom, to);
  editor.announce(describeSquare(editor.getState(), to));
}

/** Arrows move the cursor, and drag with Shift. Space and Enter draw, and Delete erases. */
export function drawByKey(editor: Editor, event: KeyboardEvent): void {
  const { key, shiftKey, ctrlKey, metaKey, altKey } = event;
  if (event.target !== event.currentTarget || ctrlKey || metaKey || altKey) return;
  const direction = ARROWS[key];
  if (!direction || !shiftKey) endStroke(editor);
  const cell = clampCell(shownGrid(editor.getState()), cursor.of(editor.getState()));
  const erases = key === 'Delete' || key === 'Backspace';
  if (direction) moveCursor(editor, cell, direction, shiftKey);
  else if (erases || key === ' ' || key === 'Enter') {
    strokeTo(editor, cell, erases ? 'floor' : undefined);
    endStroke(editor);
  } else return;
  event.preventDefault();
  event.stopPropagation();
}
