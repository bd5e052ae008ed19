import { neighbour, NO_CELL, type Direction } from '@gamelets/core/internal/grid';
import type { ReactElement } from 'react';
import { Button } from '../parts/Button';
import { useConfig, usePlayer } from '../parts/context';
import { usePlayerState } from '../parts/hooks';
import { clampCell, shownGrid, zoom } from './drawing-state';
import type { EditorTypes } from './types';

const ARROWS = [
  ['left', 'm15 6-6 6 6 6'],
  ['up', 'm6 15 6-6 6 6'],
  ['down', 'm6 9 6 6 6-6'],
  ['right', 'm9 6 6 6-6 6'],
] as const;
const PAN_SQUARES = 6;

/** Moves the view over a board that is zoomed in on. */
export function PanButtons(): ReactElement | null {
  const editor = usePlayer<EditorTypes>();
  const { t } = useConfig();
  const centre = usePlayerState(zoom.of);
  if (centre === undefined) return null;

  function pan(from: number, direction: Direction): void {
    const grid = shownGrid(editor.getState());
    let cell = clampCell(grid, from);
    for (let step = 0; step < PAN_SQUARES && neighbour(grid, cell, direction) !== NO_CELL; step++)
      cell = neighbour(grid, cell, direction);
    editor.set(zoom, cell);
  }

  return (
    <div data-part="actions" dir="ltr" role="group" aria-label={t('editor.zoom')}>
      {ARROWS.map(([direction, icon]) => (
        <Button
          key={direction}
          name={`pan-${direction}`}
          label={t(direction)}
          icon={icon}
          look="icon"
          run={() => pan(centre, direction)}
        />
      ))}
    </div>
  );
}
