import type { FrameFeature } from '../../parts/feature';
import { isTakenAway } from '../../player/commands';
import { openChoices, type OptionsTypes } from './choices';
import { OPTIONS_MESSAGES } from './messages';
import { OptionsPanel } from './OptionsPanel';

export type { GameChoice, OptionsDefinition } from './choices';

const OPTIONS_ICON = 'M4 8h9m4 0h3m-5-3v6M4 16h3m4 0h9M9 13v6';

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
  fetchAhead: async ({ definition }) => definition.panel?.(),
  panels: { options: OptionsPanel },
};
