import type { Meta, StoryObj } from '@storybook/react-vite';
import { recipe } from '../site/recipe';
import { DailyChallenge } from './DailyChallenge';
import source from './DailyChallenge.tsx?raw';

export default { title: 'Recipes', tags: ['page'] } satisfies Meta;

export const Daily: StoryObj = {
  name: 'A daily challenge',
  ...recipe({
    about:
      'The date is the `seed`, and `verifyReplay` recomputes the score from the moves. That proves legal play, but not that a person played, or how fast.',
    files: { 'DailyChallenge.tsx': source },
    component: DailyChallenge,
    props: { day: new Date().toISOString().slice(0, 10) },
  }),
};
