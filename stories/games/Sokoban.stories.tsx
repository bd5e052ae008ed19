import { startRun } from '@gamelets/core';
import { parseLurd, sokoban } from '@gamelets/core/sokoban';
import { Sokoban, type SokobanProps } from '@gamelets/react';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { badInput, example, replayOf, saving } from './examples';
import { fourWays, PUZZLE_KEYS, type KeyTable } from './keys';
import { byDefault, callbacks, gameMeta, typed } from './meta';
import { stepThrough } from './runs';

const keys: KeyTable<SokobanProps> = {
  ...fourWays('Walk or push'),
  levels: ['Choose a level', 'L'],
  next: ['After a win, open the next level', 'N'],
  ...PUZZLE_KEYS,
};
const pointer =
  'Click or tap a square to walk there. Drag a box, or pick it and then its place, to push it there.';

export default {
  title: 'Games/Sokoban',
  component: Sokoban,
  tags: ['autodocs'],
  ...gameMeta(
    Sokoban,
    { keys, pointer },
    {
      level: typed('string | number[][]', 'text'),
      collection: typed('string | bytes | Blob | SokobanCollection', 'text'),
      defaultLevelIndex: byDefault('0'),
      levelIndex: {},
      unlock: {},
      progress: typed('{ levelIndex, board, best }[]', 'object'),
      difficulty: {},
      cellSize: {},
      sprites: typed('{ wall, floor, goal, box, boxOnGoal, player }', 'object'),
      ...callbacks({ onLevelChange: 'index: number', onProgress: 'progress' }),
    },
  ),
} satisfies Meta;

type Story = StoryObj<SokobanProps>;

export const Default: Story = {};

export const OneLevel: Story = example('`#` wall, `$` box, `.` goal, `@` player.', {
  level: `
    #######
    #@    #
    # $#$ #
    # . . #
    #######`,
});

export const LaterLevel: Story = example('The built-in campaign, opened part of the way in.', {
  defaultLevelIndex: 29,
});

export const InOrder: Story = example('Each level opens once the one before it is solved.', {
  unlock: 'in-order',
});

export const Generated: Story = example('A `seed` makes a level, the same on every machine.', {
  seed: 'spring-cup',
  difficulty: 'easy',
});

export const OwnFiles: Story = example('Drop an XSB, .sok or SLC file on the game.', {
  allowFiles: true,
});

export const Sprites: Story = example('Your own pictures, for any of the pieces.', {
  sprites: { box: 'gift.svg' },
});

export { Light, Dark, Classic, Chinese, Autoplay } from './examples';

export const Replay: Story = replayOf(
  stepThrough(startRun(sokoban), parseLurd('uuuulDullDDDuurrDLulD')),
);

export const Saving: Story = saving('gamelets-site-sokoban');

export const BadInput: Story = badInput({
  level: `
    ######
    #@$$.#
    ######`,
});
