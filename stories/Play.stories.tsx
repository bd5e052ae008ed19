import type { Meta, StoryObj } from '@storybook/react-vite';
import { Home } from './site/Home';

export default {
  title: 'Play',
  tags: ['page'],
  parameters: { layout: 'fullscreen' },
} satisfies Meta;

export const Play: StoryObj = { render: () => <Home /> };
