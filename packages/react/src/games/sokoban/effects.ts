import type { Direction } from '@gamelets/core';
import { neighbour } from '@gamelets/core/internal/grid';
import type { SokobanState as State } from '@gamelets/core/sokoban';
import { showEffects } from '../../boards/effects/puzzle-effects';
import { along, cssPoint, VECTORS, type Scene } from '../../boards/effects/scene';
import { placeOf } from '../../boards/geometry';
import { CELL } from './art';
import type { SokobanTypes } from './types';

/** When a pushed box reaches its square: a little before its glide in the stylesheet ends. */
const LANDING_MS = 110;
/** The wave leaves the last box after its own light, and crosses the board as the end card rises. */
const WAVE_START_MS = 330;
const WAVE_MS_PER_SQUARE = 70;
const MAX_WAVE_MS = 600;
/** The wave reaches only the nearest boxes of a huge level. */
const MAX_WAVE_BOXES = 80;

const FEET = cssPoint(CELL / 2, CELL - 2);

function centreOf(state: State, cell: number): { x: number; y: number } {
  const [column, row] = placeOf(state, cell);
  return { x: (column + 0.5) * CELL, y: (row + 0.5) * CELL };
}

function boxAt({ board }: Scene, cell: number): Element | null {
  return board.querySelector(`[data-cell="${cell}"]`);
}

/** Moves the player's drawing within its square, about its feet. */
function pose(scene: Scene, keyframes: PropertyIndexedKeyframes, duration: number): void {
  scene.move(scene.board.querySelector('[data-part=player] > g'), {
    keyframes: { ...keyframes, transformOrigin: [FEET, FEET] },
    duration,
  });
}

/** A hop, on each foot in turn. */
function walk(scene: Scene, { moves }: State): void {
  const rotate = ['0deg', moves % 2 ? '6deg' : '-6deg', '0deg', '0deg'];
  const scale = ['1', '0.97 1.04', '1.05 0.93', '1'];
  pose(scene, { translate: along(VECTORS.up, [0, 4, 0, 0]), rotate, scale }, 220);
}

/** The player leans into the box, which raises dust at its back corners. */
function push(scene: Scene, state: State): void {
  const vector = VECTORS[state.facing];
  const [dx, dy] = vector;
  const rotate = ['0deg', `${dx * 13}deg`, `${dx * 8}deg`, '0deg'];
  const scale = ['1', '1.07 0.88', '1.04 0.94', '1'];
  pose(scene, { translate: along(vector, [0, 4, 4, 0]), rotate, scale }, 300);
  const { x, y } = centreOf(state, state.player);
  for (const flank of [-1, 1]) {
    const outward = [dy * flank, dx * flank] as const;
    scene.mark(
      {
        x: x + dx * 18 + outward[0] * 17,
        y: y + dy * 18 + outward[1] * 17,
        side: 7,
        cornerRadius: 3.5,
        style: { fill: '#b3a58f' },
      },
      {
        keyframes: { opacity: [0.8, 0], scale: [0.6, 1.7], translate: along(outward, [0, 6]) },
        delay: 50,
        duration: 340,
      },
    );
  }
}

function ripple(scene: Scene, state: State, cell: number, delay: number): void {
  const style = { fill: '#fff6a899', stroke: 'var(--_goal)', strokeWidth: '2.5' };
  scene.mark(
    { ...centreOf(state, cell), side: CELL - 4, cornerRadius: 6, style },
    { keyframes: { opacity: [1, 0], scale: [1, 1.55] }, delay, duration: 480 },
  );
}

/** Each box hops and lights in turn, outward from the last one placed. */
function wave(scene: Scene, state: State, from: number): void {
  const origin = centreOf(state, from);
  const boxes = state.boxes
    .map((cell) => {
      const { x, y } = centreOf(state, cell);
      return { cell, squaresAway: Math.hypot(x - origin.x, y - origin.y) / CELL };
    })
    .sort((a, b) => a.squaresAway - b.squaresAway)
    .slice(0, MAX_WAVE_BOXES);
  const furthest = boxes.at(-1)?.squaresAway ?? 0;
  const msPerSquare = Math.min(WAVE_MS_PER_SQUARE, MAX_WAVE_MS / furthest);
  for (const { cell, squaresAway } of boxes) {
    const delay = WAVE_START_MS + squaresAway * msPerSquare;
    const translate = along(VECTORS.up, [0, 10, 0, 2, 0]);
    scene.move(boxAt(scene, cell), {
      keyframes: { translate },
      delay,
      duration: 520,
      easing: 'linear',
    });
    if (cell !== from) ripple(scene, state, cell, delay);
  }
}

/** The player runs into what is ahead, and a box that won't move shudders. */
function bump(scene: Scene, state: State, direction: Direction): void {
  const vector = VECTORS[direction];
  const squashed = vector[0] ? '0.88 1.05' : '1.08 0.9';
  const scale = scene.isClassic ? [] : ['1', squashed, '1', '1'];
  pose(scene, { translate: along(vector, [0, 7, -1.5, 0]), scale }, 240);
  scene.move(boxAt(scene, neighbour(state, state.player, direction)), {
    keyframes: { translate: along(vector, [0, 2, -1, 0]) },
    delay: 40,
    duration: 180,
  });
}

export const animateBoard = showEffects<SokobanTypes>({
  onEvents(scene, events, state) {
    const last = events.at(-1);
    if (scene.isClassic) return;
    if (last?.type !== 'push') return walk(scene, state);
    push(scene, state);
    if (last.isOnGoal) ripple(scene, state, last.cell, LANDING_MS);
    if (state.outcome === 'won') wave(scene, state, last.cell);
  },
  onBlocked(scene, direction, state) {
    if (direction) bump(scene, state, direction);
    else pose(scene, { translate: along(VECTORS.right, [0, 3, -3, 2, 0]) }, 280);
  },
});
