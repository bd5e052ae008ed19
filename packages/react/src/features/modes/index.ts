import { checkChoice, refuseOption } from '@gamelets/core/internal/checks';
import type { FrameFeature } from '../../parts/feature';
import { MODE_MESSAGES } from './messages';
import { ModeTiles } from './ModeTiles';
import { modeOf, offeredModes, shownModes, type ModesDefinition, type ModesTypes } from './offer';

export type { ModePictures, ModesDefinition, ModesProps } from './offer';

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
  attach(player) {
    player.whenever(
      ({ status, props: { modes }, chosen: { mode } }) =>
        status === 'ready' && !!mode && !modes?.includes(mode as string) && modes?.[0],
      (mode) => player.choose({ mode }),
    );
  },
  labelOf(setup, state) {
    const mode = modeOf(setup, state);
    return mode && state.t(mode);
  },
  card({ status }, state) {
    if (status !== 'ready') return undefined;
    // Each tile has its own line. The game's own help is of its first mode.
    if (shownModes(state).length > 0) return { text: '' };
    const mode = modeOf(state.run.setup, state);
    return (
      mode !== state.definition.modes?.[0] &&
      state.t.has(`${mode}Help`) && { text: state.t(`${mode}Help`) }
    );
  },
  StartChoice: ModeTiles,
};
