import type { Meta, StoryObj } from '@storybook/react-vite';
import { recipe } from '../site/recipe';
import { Course } from './Course';
import source from './Course.tsx?raw';
import lessons from './course-lessons.ts?raw';
import progress from './course-progress.ts?raw';
import words from './course-words.ts?raw';

export default { title: 'Recipes', tags: ['page'] } satisfies Meta;

export const Lessons: StoryObj = {
  name: 'A course',
  ...recipe({
    about:
      'The page owns the lessons, the buttons and the dark mode. `progress` comes from a slow server, which merges what each tab sends.',
    files: {
      'Course.tsx': source,
      'course-progress.ts': progress,
      'course-lessons.ts': lessons,
      'course-words.ts': words,
    },
    component: Course,
  }),
};
