import type { StarWarEnemy, StarWarPoint, StarWarState } from '@gamelets/core/star-war';
import type { Artist } from '../../shell/canvas/mount';

/** The pictures that a host can replace. */
export type StarWarSprite = 'ship' | 'saucer' | StarWarEnemy['kind'];

const COLORS = ['sky', 'ship', 'drone', 'bullet'] as const;

export const STAR_WAR_ARTIST: Artist<StarWarState, (typeof COLORS)[number], StarWarSprite> = {
  colors: COLORS,
  createPainter:
    ({ context, colors, scale }) =>
    (state) => {
      const boxes = (color: string, at: readonly StarWarPoint[], w: number, h: number): void => {
        context.fillStyle = color;
        for (const { x, y } of at) context.fillRect(x - w / 2, y - h / 2, w, h);
      };
      context.setTransform(scale, 0, 0, scale, 0, 0);
      boxes(colors.sky, [{ x: 640, y: 480 }], 1280, 960);
      boxes(colors.ship, [state.ship], 64, 56);
      boxes(colors.ship, state.shields, 16, 16);
      boxes(colors.drone, state.enemies, 50, 40);
      boxes(colors.bullet, [...state.bullets, ...state.bombs], 8, 8);
    },
};
