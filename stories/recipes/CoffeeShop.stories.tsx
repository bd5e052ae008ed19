import type { Meta, StoryObj } from '@storybook/react-vite';
import { recipe } from '../site/recipe';
import { CoffeeShop } from './CoffeeShop';
import source from './CoffeeShop.tsx?raw';
import prize from './coffee-prize.ts?raw';
import rules from './coffee-rules.ts?raw';
import words from './coffee-words.ts?raw';
import art from './coffee-art.ts?raw';

export default { title: 'Recipes', tags: ['page'] } satisfies Meta;

export const Giveaway: StoryObj = {
  name: 'A timed giveaway',
  ...recipe({
    about:
      'Consent, 45 seconds, and a code that only a verified replay earns. Its own words follow the site’s language.',
    files: {
      'CoffeeShop.tsx': source,
      'coffee-prize.ts': prize,
      'coffee-rules.ts': rules,
      'coffee-words.ts': words,
      'coffee-art.ts': art,
    },
    component: CoffeeShop,
  }),
};
