import type { SnakeState } from '@gamelets/core/snake';
import type { GameChoice } from '../../features/options';

const TALL_SIZES = [
  { rows: 15, columns: 11 },
  { rows: 30, columns: 22 },
  { rows: 45, columns: 33 },
];
const WIDE_SIZES = [
  { rows: 9, columns: 11 },
  { rows: 15, columns: 17 },
  { rows: 21, columns: 25 },
];

function choice(option: string, label: string, byLabel: Record<string, unknown>): GameChoice {
  return { option, label, values: Object.entries(byLabel).map(([name, value]) => [value, name]) };
}

/** The middle value is what the mode starts with, unless another mode's was chosen before it. */
export function choicesOf({ mode, rows, columns, tickMs }: SnakeState): GameChoice[] {
  const [small, medium, large] = columns > rows ? WIDE_SIZES : TALL_SIZES;
  const normal = [125, 140].includes(tickMs) ? tickMs : mode === 'rush' ? 140 : 125;
  return [
    choice('size', 'size', { small, medium, large }),
    choice('tickMs', 'speed', { slow: 190, normal, fast: 80 }),
    choice('edges', 'edges', { wrap: 'wrap', walls: 'walls' }),
    choice('food', 'food', { mixed: 'mixed', plain: 'plain' }),
  ];
}
