import { checkChoice } from '@gamelets/core/internal/checks';
import type { FrameFeature } from '../../parts/feature';
import { reportFault } from '../../player/callbacks';
import { must } from '../../player/prop-checks';
import { MODE_MESSAGES } from './messages';
import { ModeChoice } from './ModeChoice';
import { listedModes, modeOf, offeredModes, type ModesTypes } from './offer';

export type { ModesDefinition, ModesProps } from './offer';

/** A game's modes, on the start screen. */
export const modes: FrameFeature<ModesTypes> = {
  name: 'modes',
  props: { modes: must('one mode or more', (value) => Array.isArray(value) && value.length > 0) },
  messages: MODE_MESSAGES,
  resolve(resolved, state) {
    const { options, offered } = resolved;
    const { definition, isFromHook } = state;
    if (!definition.modes) return resolved;
    const [first] = listedModes(state) ?? definition.modes;
    // The default is left unset, so that a save keeps its slot.
    const opensOnOther = first !== definition.modes[0] && !isFromHook;
    return {
      ...resolved,
      options: options && opensOnOther ? { mode: first, ...options } : options,
      offered: offered && { ...offered, mode: offeredModes(state) },
    };
  },
  attach(player) {
    // A list that is wrong is reported, and the game goes on as if it had none.
    player.whenever(
      ({ props }) => props.modes,
      (list) => {
        const known = player.getState().definition.modes ?? [];
        try {
          list.forEach((mode, index) => checkChoice(`modes[${index}]`, mode, known));
        } catch (error) {
          reportFault(player, error as Error);
        }
      },
    );
  },
  card({ status }, state) {
    const help = `${modeOf(state)}Help`;
    return status === 'ready' && state.t.has(help) && { text: state.t(help) };
  },
  StartCard: ModeChoice,
};
