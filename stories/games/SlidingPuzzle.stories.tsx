import { slidingPuzzle, startRun } from '@gamelets/core';
import { solve } from '@gamelets/core/sliding-puzzle/solver';
import { SlidingPuzzle, type SlidingPuzzleProps } from '@gamelets/react';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { badInput, example, replayOf, saving } from './examples';
import { fourWays, PUZZLE_KEYS, type KeyTable } from './keys';
import { byDefault, gameMeta, SIZE_ROW, typed } from './meta';
import { stepThrough } from './runs';

const keys: KeyTable<SlidingPuzzleProps> = {
  ...fourWays('Slide a tile'),
  peek: ['Look at the finished picture', 'V'],
  small: ['On the start screen, choose 3×3', 'L'],
  medium: ['On the start screen, choose 4×4', 'M'],
  large: ['On the start screen, choose 5×5', 'H'],
  quit: ['Quit to the start screen', 'Esc'],
  ...PUZZLE_KEYS,
};
const pointer =
  'Click, tap or drag a tile to slide it and any between it and the gap. ' +
  'Shift with a direction slides the whole line.';

export default {
  title: 'Games/SlidingPuzzle',
  component: SlidingPuzzle,
  tags: ['autodocs'],
  ...gameMeta(
    SlidingPuzzle,
    { keys, pointer },
    {
      size: SIZE_ROW,
      seed: byDefault('random'),
      image: {},
      imagePosition: typed('{ x, y }', 'object'),
      numbers: {},
      tiles: typed('number[]', 'object'),
    },
  ),
} satisfies Meta;

type Story = StoryObj<SlidingPuzzleProps>;

export const Default: Story = {};

export const Picture: Story = example('A picture of any shape is cropped, never stretched.', {
  image: 'planets.svg',
  size: { rows: 3, columns: 4 },
  numbers: 'off',
});

export const NumbersOnly: Story = example('The fifteen puzzle, with no help.', {
  size: 4,
  numbers: 'only',
  hints: false,
});

export const GivenTiles: Story = example('Set the board yourself. This one takes four moves.', {
  tiles: [0, 1, 3, 4, 2, 5, 7, 8, 6],
});

export const OwnPhoto: Story = example(
  'Under Options, the player can pick a photo, which never leaves the browser.',
  { size: 3, allowFiles: true },
);

export { Light, Dark, Classic, Chinese, Autoplay } from './examples';

const shuffled = startRun(slidingPuzzle, { size: 3, seed: 'demo' });
const solution = solve(shuffled.state);

export const Replay: Story = replayOf(
  stepThrough(shuffled, solution.status === 'solved' ? solution.actions : []),
);

export const Saving: Story = saving('gamelets-site-sliding-puzzle');

export const BadInput: Story = badInput({ tiles: [2, 1, 3, 4, 5, 6, 7, 8, 0] });
