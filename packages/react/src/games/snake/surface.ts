import type { SnakeState } from '@gamelets/core/snake';
import type { Pen } from '../../boards/canvas/bitmaps';
import { placeOf } from '../../boards/geometry';
import { isSameList } from '../../player/values';
import type { SnakeScene } from './brushes';

/** What lies on each cell that isn't bare, lowest first. */
export type Tiles = Map<number, ImageBitmap[]>;

/**
 * The board in two layers. What rests is kept on a sheet, where only cells that change are drawn
 * again. What moves is drawn over that at each frame, and wiped by copying back from the sheet.
 */
export interface Surface {
  /** Wipes what moved. */
  wipe(): void;
  settle(tiles: Tiles): void;
  /** Draws about a place, in cells. */
  stamp(bitmap: ImageBitmap, x: number, y: number, zoom?: number): void;
  fill(color: string, x: number, y: number, width: number, height: number): void;
}

const EDGE_WIDTH = 0.12;

export function createSurface(scene: SnakeScene, state: SnakeState): Surface {
  const { context, colors, scale, isSeeThrough } = scene;
  const { columns, rows, edges } = state;
  const sheet = new OffscreenCanvas(context.canvas.width, context.canvas.height);
  const pen = sheet.getContext('2d', { alpha: isSeeThrough }) as Pen;
  const pixels = (cells: number): number => Math.round(cells * scale);
  /** The left, top, right and bottom of each patch that was drawn over. */
  const patches: number[] = [];
  let settled: Tiles = new Map();

  /** A patch that touches the one before joins it, so each end of the snake is one. */
  function mark(left: number, top: number, width: number, height: number): void {
    const at = patches.length - 4;
    const right = left + width;
    const bottom = top + height;
    const touches =
      left <= patches[at + 2] &&
      top <= patches[at + 3] &&
      right >= patches[at] &&
      bottom >= patches[at + 1];
    if (at < 0 || !touches) return void patches.push(left, top, right, bottom);
    patches[at] = Math.min(patches[at], left);
    patches[at + 1] = Math.min(patches[at + 1], top);
    patches[at + 2] = Math.max(patches[at + 2], right);
    patches[at + 3] = Math.max(patches[at + 3], bottom);
  }

  function drawCell(cell: number, tiles: readonly ImageBitmap[] = []): void {
    const [x, y] = placeOf(state, cell);
    const [left, top] = [pixels(x), pixels(y)];
    const [width, height] = [pixels(x + 1) - left, pixels(y + 1) - top];
    if (isSeeThrough) pen.clearRect(left, top, width, height);
    pen.fillStyle = (x + y) % 2 ? colors.board : colors.checker;
    pen.fillRect(left, top, width, height);
    if (edges === 'walls') {
      const edge = Math.ceil(EDGE_WIDTH * scale);
      pen.fillStyle = colors.wall;
      if (x === 0) pen.fillRect(left, top, edge, height);
      if (y === 0) pen.fillRect(left, top, width, edge);
      if (x === columns - 1) pen.fillRect(left + width - edge, top, edge, height);
      if (y === rows - 1) pen.fillRect(left, top + height - edge, width, edge);
    }
    for (const tile of tiles) pen.drawImage(tile, left, top, width, height);
    mark(left, top, width, height);
  }

  mark(0, 0, sheet.width, sheet.height);
  for (let cell = 0; cell < columns * rows; cell++) drawCell(cell);

  return {
    wipe() {
      for (let at = 0; at < patches.length; at += 4) {
        const left = patches[at];
        const top = patches[at + 1];
        const width = patches[at + 2] - left;
        const height = patches[at + 3] - top;
        if (isSeeThrough) context.clearRect(left, top, width, height);
        context.drawImage(sheet, left, top, width, height, left, top, width, height);
      }
      patches.length = 0;
    },
    settle(tiles) {
      for (const cell of settled.keys()) if (!tiles.has(cell)) drawCell(cell);
      for (const [cell, pile] of tiles)
        if (!isSameList(pile, settled.get(cell) ?? [])) drawCell(cell, pile);
      settled = tiles;
    },
    stamp(bitmap, x, y, zoom = 1) {
      const width = Math.round(bitmap.width * zoom);
      const height = Math.round(bitmap.height * zoom);
      const left = Math.round(x * scale - width / 2);
      const top = Math.round(y * scale - height / 2);
      context.drawImage(bitmap, left, top, width, height);
      mark(left, top, width, height);
    },
    fill(color, x, y, width, height) {
      const left = pixels(x);
      const top = pixels(y);
      context.fillStyle = color;
      context.fillRect(left, top, pixels(x + width) - left, pixels(y + height) - top);
      mark(left, top, pixels(width) + 1, pixels(height) + 1);
    },
  };
}
