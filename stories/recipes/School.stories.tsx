import type { Meta, StoryObj } from '@storybook/react-vite';
import { recipe } from '../site/recipe';
import { School } from './School';
import source from './School.tsx?raw';

export default { title: 'Recipes', tags: ['page'] } satisfies Meta;

export const SchoolSite: StoryObj = {
  name: 'A school’s puzzle club',
  ...recipe({
    about: 'Pupils draw a level, share it by link, and hand it in once `onVerdict` has proved it.',
    files: { 'School.tsx': source },
    component: School,
    props: { page: '?id=recipes--school-site' },
  }),
};
