import type { ComponentType } from 'react';
import type { FrameFeature } from '../../parts/feature';
import { lazyPart } from '../../parts/on-demand';
import { isTakenAway } from '../../player/commands';
import { openChoices, type OptionsTypes } from './choices';
import { OPTIONS_MESSAGES } from './messages';

export type { GameChoice, OptionsDefinition } from './choices';

const OPTIONS_ICON = 'M4 8h9m4 0h3m-5-3v6M4 16h3m4 0h9M9 13v6';

const loadPanel = async (): Promise<ComponentType> => (await import('./OptionsPanel')).OptionsPanel;

/** The Options panel. */
export const options: FrameFeature<OptionsTypes> = {
  name: 'options',
  messages: OPTIONS_MESSAGES,
  keys: { options: ['o'] },
  resolve(resolved, state) {
    // A remembered choice must not hold where the player can no longer change it.
    const canChoose = !state.props.startScreen && !isTakenAway(state, 'options');
    return canChoose ? { ...resolved, offered: {} } : resolved;
  },
  commands(state) {
    const { definition, status, show } = state;
    const isTool = !!definition.panel;
    return [
      (isTool || (!show && openChoices(state).length > 0)) && {
        name: 'options',
        icon: isTool ? OPTIONS_ICON : undefined,
        isEnabled: status !== 'loading' && status !== 'error',
        places: [isTool ? 'toolbar' : 'card'],
        order: 2,
        run: (player) => player.setPanel('options'),
      },
    ];
  },
  fetchAhead: ({ definition: { choices, panel } }) =>
    !!(choices || panel) && Promise.all([loadPanel(), panel?.()]),
  panels: { options: /* @__PURE__ */ lazyPart(loadPanel) },
};
