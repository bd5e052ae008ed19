import type { Meta, StoryObj } from '@storybook/react-vite';
import { pageOf } from '../site/page';
import { BuilderPage } from './BuilderPage';

export default { title: 'Builder', tags: ['page'] } satisfies Meta;

export const Builder: StoryObj = pageOf(BuilderPage);
