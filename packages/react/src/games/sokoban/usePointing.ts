import type { Direction } from '@gamelets/core';
import { neighbour } from '@gamelets/core/internal/grid';
import type { SokobanState } from '@gamelets/core/sokoban';
import { useState, type RefObject } from 'react';
import { useGestures } from '../../boards/useGestures';
import type { Point } from '../../input/pointer';
import { routerOf } from '../../input/router';
import { usePlayer } from '../../parts/context';
import { withModule } from '../../player/on-demand';
import { isInPlay } from '../../player/state';
import { fetchTools } from './fetch-tools';
import type { Grip } from './grip';
import type { SokobanTypes } from './types';

/** Whether there is a piece on `cell` that has room to go that way. */
function canMove(state: SokobanState, cell: number, direction: Direction): boolean {
  const { squares, boxes, player } = state;
  const ahead = neighbour(state, cell, direction);
  if (squares[ahead] === 'wall') return false;
  const behind = 2 * cell - ahead;
  return (
    cell === player ||
    (boxes.includes(cell) && !boxes.includes(ahead) && squares[behind] !== 'wall')
  );
}

/** Swipes, taps that walk or pick a box, and drags. `placeAt` gives nothing off the board. */
export function usePointing(
  field: RefObject<Element | null>,
  state: SokobanState,
  placeAt: (point: Point) => Point | undefined,
): Grip | undefined {
  const player = usePlayer<SokobanTypes>();
  const [lastGrip, setGrip] = useState<Grip>();
  const grip = lastGrip?.state === state ? lastGrip : undefined;
  // Undo can bring the same state back, but not the grip.
  if (lastGrip && !grip) setGrip(undefined);
  const canPick = (cell: number): boolean =>
    isInPlay(player.getState()) && state.boxes.includes(cell);

  function cellAt(point: Point): number {
    const place = placeAt(point);
    return place ? Math.floor(place.y) * state.columns + Math.floor(place.x) : -1;
  }

  function goTo(cell: number, box: number | undefined): void {
    setGrip(undefined);
    if (cell < 0 || cell === (box ?? state.player) || !isInPlay(player.getState())) return;
    withModule(player, fetchTools, ({ pushTo, walkTo }) => {
      const now = player.getState().run.state;
      if (now.squares !== state.squares) return;
      // With no way there, nothing is played, which is told as blocked.
      player.play((box === undefined ? walkTo(now, cell) : pushTo(now, box, cell)) ?? []);
    });
  }

  useGestures(field, {
    onTap(point) {
      const cell = cellAt(point);
      if (cell !== grip?.box && canPick(cell)) setGrip({ state, box: cell });
      else goTo(cell, grip?.box);
    },
    onSwipe: (direction) => void routerOf(player).tap(direction),
    isOnPiece: (from, direction) => canMove(state, cellAt(from), direction),
    canDrag: (from) => canPick(cellAt(from)),
    onDrag: (from, to) =>
      setGrip({ state, box: cellAt(from), place: placeAt(to), over: cellAt(to) }),
    onDrop(from, to, flick) {
      const cell = to ? cellAt(to) : -1;
      if (!flick || state.squares[cell] === 'goal') return goTo(cell, cellAt(from));
      setGrip(undefined);
      routerOf(player).tap(flick);
    },
  });
  return grip;
}
