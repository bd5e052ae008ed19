import { starWar, startRun } from '@gamelets/core';
import { createAutopilot } from '@gamelets/core/star-war/autopilot';
import { StarWar, type StarWarProps } from '@gamelets/react';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { badInput, example, replayOf, saving } from './examples';
import { fourWays, REAL_TIME_KEYS, type KeyTable } from './keys';
import { byDefault, gameMeta, someOf, typed } from './meta';
import { fly } from './runs';

const { left, right } = fourWays('Move');
const keys: KeyTable<StarWarProps> = { left, right, fire: ['Fire', 'Space'], ...REAL_TIME_KEYS };

const MODES = ['classic', 'arcade', 'assault'] as const;

export default {
  title: 'Games/StarWar',
  component: StarWar,
  tags: ['autodocs'],
  ...gameMeta(
    StarWar,
    { keys, pointer: 'Hold the mouse or a finger on the field: the ship follows it and fires.' },
    {
      mode: {},
      modes: someOf(...MODES),
      lives: {},
      seed: byDefault('random'),
      sprites: typed('{ ship, drone, fighter, commander, saucer }', 'object'),
    },
  ),
} satisfies Meta;

type Story = StoryObj<StarWarProps>;

export const Default: Story = { args: { modes: MODES } };

export const Arcade: Story = example('Enemies fire back, shields wear away and a saucer passes.', {
  mode: 'arcade',
});

export const Assault: Story = example('An upright field, with diving enemies, drops and bosses.', {
  mode: 'assault',
});

export const OneLife: Story = example('A short contest, the same for everyone with this `seed`.', {
  mode: 'arcade',
  lives: 1,
  seed: 'spring-cup',
});

export const Sprites: Story = example('Your own pictures, for any of the ships.', {
  sprites: { ship: 'rocket.svg', drone: 'gift.svg' },
});

export { Light, Dark, Classic, Chinese, Autoplay } from './examples';

export const Replay: Story = replayOf(
  fly(startRun(starWar, { seed: 'demo', mode: 'arcade', lives: 1 }), createAutopilot(), 1500),
);

export const Saving: Story = saving('gamelets-site-star-war');

export const BadInput: Story = badInput({ lives: 0 });
