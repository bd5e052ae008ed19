import type { Meta, StoryObj } from '@storybook/react-vite';
import { recipe } from '../site/recipe';
import { BeatMyScore } from './BeatMyScore';
import source from './BeatMyScore.tsx?raw';

export default { title: 'Recipes', tags: ['page'] } satisfies Meta;

export const DailyGameWithFriends: StoryObj = {
  name: 'Beat my score',
  ...recipe({
    about: '`daily`, `share` and `challenge` together, with no server.',
    files: { 'BeatMyScore.tsx': source },
    component: BeatMyScore,
  }),
};
