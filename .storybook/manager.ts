import { STORY_ARGS_UPDATED } from 'storybook/internal/core-events';
import { addons, type State } from 'storybook/manager-api';
import { replacePlaceholders } from '../stories/games/placeholders.ts';
import { theme } from './theme.ts';

/** A story tagged `page` is a whole page, with nothing to control. */
function unlessPage({ index, storyId }: State, isShown: boolean): boolean {
  return isShown && !index?.[storyId]?.tags.includes('page');
}

addons.register('gamelets/placeholders', (api) => {
  replacePlaceholders((name) => {
    const entry = api.getCurrentStoryData();
    return entry?.type === 'story' ? entry.argTypes?.[name]?.placeholder : undefined;
  });
});

// Storybook draws the controls again only when its state or its address changes, and unpacking the
// controls that the address holds changes neither.
addons.register('gamelets/unpacked-controls', (api) => {
  api.on(STORY_ARGS_UPDATED, ({ args }: { args: object }) => {
    void api.setAddonState('gamelets/unpacked-controls', JSON.stringify(args));
  });
});

addons.setConfig({
  theme,
  // The keys belong to the games.
  ui: { enableShortcuts: false },
  layoutCustomisations: {
    showPanel: unlessPage,
    // A hidden toolbar stays in Storybook's list of landmarks with no element, and the whole site
    // then crashes when another landmark appears, as the menu does on a phone.
    showToolbar: () => true,
  },
});
