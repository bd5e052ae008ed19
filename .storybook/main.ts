import type { StorybookConfig } from '@storybook/react-vite';
import { mergeConfig } from 'vite';
import { sourceAliases } from '../packages/aliases.ts';
import { keepLightDark } from '../packages/react/scripts/color-schemes.ts';
import { workerSourceForVite } from '../packages/react/scripts/worker-source.ts';
import { buildDefineElement } from './elements.ts';

const config: StorybookConfig = {
  framework: '@storybook/react-vite',
  stories: ['../stories/**/*.stories.tsx'],
  staticDirs: ['../stories/public'],
  addons: ['@storybook/addon-docs', '@storybook/addon-a11y'],
  core: { disableTelemetry: true, disableWhatsNewNotifications: true },
  features: {
    backgrounds: false,
    changeDetection: false,
    interactions: false,
    measure: false,
    menuOnboardingChecklist: false,
    outline: false,
    sidebarOnboardingChecklist: false,
  },
  typescript: {
    // The default reader can't follow the generic interfaces that the props extend.
    reactDocgen: 'react-docgen-typescript',
    reactDocgenTypescriptOptions: {
      include: ['packages/react/src/games/*/{SlidingPuzzle,Snake,Sokoban,StarWar}.tsx'],
      shouldExtractLiteralValuesFromEnum: true,
      shouldRemoveUndefinedFromOptional: true,
      // Leaves out a div's attributes.
      propFilter: ({ parent }) => !parent?.fileName.includes('node_modules'),
    },
  },
  viteFinal: async (vite) =>
    mergeConfig(vite, {
      plugins: [workerSourceForVite],
      css: { postcss: { plugins: [keepLightDark] } },
      resolve: { alias: [await buildDefineElement(), ...sourceAliases] },
    }),
};

export default config;
