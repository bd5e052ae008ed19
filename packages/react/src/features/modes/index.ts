import { checkChoice, refuseOption } from '@gamelets/core/internal/checks';
import type { FrameFeature } from '../../parts/feature';
import { MODE_MESSAGES } from './messages';
import { ModeChoice } from './ModeChoice';
import { modeOf, offeredModes, type ModesDefinition, type ModesTypes } from './offer';

export type { ModesDefinition, ModesProps } from './offer';

function checkModes(name: string, list: unknown, { modes = [] }: ModesDefinition = {}): void {
  if (!Array.isArray(list) || list.length === 0) refuseOption(name, 'one mode or more', list);
  list.forEach((mode, index) => checkChoice(`${name}[${index}]`, mode, modes));
}

/** A game's modes, on the start screen. */
export const modes: FrameFeature<ModesTypes> = {
  name: 'modes',
  props: { modes: checkModes },
  messages: MODE_MESSAGES,
  resolve(resolved, state) {
    const { options, offered } = resolved;
    const { definition, isFromHook } = state;
    if (!definition.modes) return resolved;
    const [first] = state.props.modes ?? definition.modes;
    // The default is left unset, so that a save keeps its slot.
    const opensOnOther = first !== definition.modes[0] && !isFromHook;
    return {
      ...resolved,
      options: options && opensOnOther ? { mode: first, ...options } : options,
      offered: offered && { ...offered, mode: offeredModes(state) },
    };
  },
  card({ status, subject }, state) {
    const mode = modeOf(state);
    if (mode && status !== 'ready') return { subject: [state.t(mode), ...subject] };
    // The game's own help is of its first mode.
    const hasOwnHelp = mode !== state.definition.modes?.[0] && state.t.has(`${mode}Help`);
    return status === 'ready' && hasOwnHelp && { text: state.t(`${mode}Help`) };
  },
  StartCard: ModeChoice,
};
