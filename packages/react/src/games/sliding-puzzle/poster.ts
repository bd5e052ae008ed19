import { FOUR_WAYS, ratioOfSize } from '../../poster/shape';
import type { PosterDefinition } from '../../poster/types';

const TILE = 'h2q.3 0 .3.3v2q0 .3-.3.3h-2q-.3 0-.3-.3v-2q0-.3.3-.3';

/** A board of four by four, with its gap in the last cell and a tile on its way there. */
function tiles(): string {
  return Array.from({ length: 15 }, (_, cell) => {
    const [column, row] = [cell === 14 ? 2.4 : cell % 4, Math.floor(cell / 4)];
    return `M${0.8 + column * 2.8} ${0.5 + row * 2.8}${TILE}`;
  }).join('');
}

export const SLIDING_PUZZLE_POSTER: PosterDefinition = {
  id: 'sliding-puzzle',
  messages: { 'sliding-puzzle.title': 'Sliding puzzle' },
  aspectRatio: ({ size }) => ratioOfSize(size),
  controls: FOUR_WAYS,
  tools: ['undo', 'redo', 'restart', 'hint', 'peek', 'options'],
  ground: 'var(--_tray)',
  art: [['var(--_tile)', /* @__PURE__ */ tiles()]],
};
