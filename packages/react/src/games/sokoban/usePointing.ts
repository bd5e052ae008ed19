import type { SokobanState } from '@gamelets/core/sokoban';
import { useState, type DOMAttributes } from 'react';
import { pointOf, useGestures, type Point } from '../../input/pointer';
import type { SokobanHost } from './kit';

/** A box that the player holds, for as long as the position stays `state`. */
interface Grip {
  readonly state: SokobanState;
  readonly box: number;
  /** The cell under the pointer, during a drag. */
  readonly over?: number;
}

/** Swipes, taps that walk or pick a box, and drags. `cellAt` gives -1 off the board. */
export function usePointing(
  { engine, voice, t }: SokobanHost,
  state: SokobanState,
  cellAt: (point: Point) => number,
): [grip: Grip | undefined, handlers: DOMAttributes<Element>] {
  const [lastGrip, setGrip] = useState<Grip>();
  const grip = lastGrip?.state === state ? lastGrip : undefined;
  // Undo can bring the same state back, but not the grip.
  if (lastGrip && !grip) setGrip(undefined);
  const isDragging = grip?.over !== undefined;

  function goTo(cell: number): void {
    setGrip(undefined);
    if (cell < 0 || cell === (grip?.box ?? state.player)) return;
    import('@gamelets/core/internal/games/sokoban/paths').then((paths) => {
      const now = engine.getState().state;
      if (now.squares !== state.squares) return;
      const actions = grip ? paths.pushTo(now, grip.box, cell) : paths.walkTo(now, cell);
      if (actions) engine.play(actions);
      else voice.tell({ text: t('blocked'), cue: 'blocked' });
    }, engine.report);
  }

  const gestures = useGestures({
    onTap(point) {
      const cell = cellAt(point);
      if (cell !== grip?.box && state.boxes.includes(cell)) setGrip({ state, box: cell });
      else goTo(cell);
    },
    onSwipe(direction, from) {
      const box = cellAt(from);
      if (state.boxes.includes(box)) setGrip({ state, box, over: box });
      else engine.play([{ type: 'move', direction }]);
    },
  });

  return [
    grip,
    {
      ...gestures,
      onPointerMove(event) {
        if (!isDragging) return gestures.onPointerMove?.(event);
        const over = cellAt(pointOf(event));
        if (over !== grip.over) setGrip({ ...grip, over });
      },
      onPointerUp(event) {
        if (isDragging) goTo(cellAt(pointOf(event)));
        else gestures.onPointerUp?.(event);
      },
      onLostPointerCapture: () => isDragging && setGrip(undefined),
    },
  ];
}
