import type { SokobanState } from '@gamelets/core/sokoban';
import { useState, type RefObject } from 'react';
import { useGestures } from '../../boards/useGestures';
import type { Point } from '../../input/pointer';
import { routerOf } from '../../input/router';
import { usePlayer } from '../../parts/context';
import { isInPlay } from '../../player/state';
import { fetchTools } from './fetch-tools';
import type { SokobanTypes } from './types';

/** A box that the player holds, for as long as the position stays `state`. */
interface Grip {
  readonly state: SokobanState;
  readonly box: number;
  /** The cell under the pointer, during a drag. */
  readonly over?: number;
}

/** Swipes, taps that walk or pick a box, and drags. `cellAt` gives -1 off the board. */
export function usePointing(
  field: RefObject<Element | null>,
  state: SokobanState,
  cellAt: (point: Point) => number,
): Grip | undefined {
  const player = usePlayer<SokobanTypes>();
  const [lastGrip, setGrip] = useState<Grip>();
  const grip = lastGrip?.state === state ? lastGrip : undefined;
  // Undo can bring the same state back, but not the grip.
  if (lastGrip && !grip) setGrip(undefined);
  const canPick = (cell: number): boolean =>
    isInPlay(player.getState()) && state.boxes.includes(cell);

  function goTo(cell: number, box: number | undefined): void {
    setGrip(undefined);
    if (cell < 0 || cell === (box ?? state.player) || !isInPlay(player.getState())) return;
    fetchTools().then(({ pushTo, walkTo }) => {
      const now = player.getState().run.state;
      if (now.squares !== state.squares) return;
      // With no way there, nothing is played, which is told as blocked.
      player.play((box === undefined ? walkTo(now, cell) : pushTo(now, box, cell)) ?? []);
    }, player.report);
  }

  useGestures(field, {
    onTap(point) {
      const cell = cellAt(point);
      if (cell !== grip?.box && canPick(cell)) setGrip({ state, box: cell });
      else goTo(cell, grip?.box);
    },
    onSwipe: (direction) => void routerOf(player).tap(direction),
    isOnPiece: (from) => cellAt(from) === state.player,
    canDrag: (from) => canPick(cellAt(from)),
    onDrag(from, to) {
      const [box, over] = [cellAt(from), cellAt(to)];
      if (box !== grip?.box || over !== grip.over) setGrip({ state, box, over });
    },
    onDrop: (from, to) => goTo(to ? cellAt(to) : -1, cellAt(from)),
  });
  return grip;
}
