import type { Meta, StoryObj } from '@storybook/react-vite';
import { Home } from './site/Home';
import { pageOf } from './site/page';

export default { title: 'Play', tags: ['page'] } satisfies Meta;

export const Play: StoryObj = pageOf(Home);
