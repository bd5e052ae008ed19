import type { GameError } from '@gamelets/core';
import { checkChoice, refuseOption } from '@gamelets/core/internal/checks';
import type { ReactElement } from 'react';
import { fixesSeed } from '../player/attempts';
import { toGameError } from '../player/values';
import { Button } from '../frame/Button';
import { useFaults } from '../frame/check-props';
import type { Frame } from '../frame/frame';
import { usePlayerState } from '../frame/hooks';

/** What a game's `mode` and `modes` props come to. */
export interface ModeOffer<Mode extends string> {
  /** The option to open with. Classic is left unset, so that a save keeps its slot. */
  readonly mode?: Mode;
  /** The host's list, if it is sound and the host has not settled the mode. */
  readonly modes?: readonly Mode[];
  readonly faults: readonly GameError[];
}

/** A list that is wrong is reported, and the game goes on as if it had none. */
export function readModes<Mode extends string>(
  known: readonly Mode[],
  mode: Mode | undefined,
  list: readonly Mode[] | undefined,
  hasController: boolean,
): ModeOffer<Mode> {
  if (list == null) return { mode, faults: [] };
  try {
    if (!Array.isArray(list) || !list.length) refuseOption('modes', 'one mode or more', list);
    const modes = [...new Set(list.map((each, at) => checkChoice(`modes[${at}]`, each, known)))];
    if (mode != null) return { mode, faults: [] };
    const first = modes[0] === 'classic' || hasController ? undefined : modes[0];
    return { mode: first, modes, faults: [] };
  } catch (error) {
    return { mode, faults: [toGameError(error)] };
  }
}

/** The modes that the player may choose among just now: two or more, or none. */
export function useOfferedModes<Mode extends string>(
  { player }: Frame,
  { mode, modes, faults }: ModeOffer<Mode>,
  released: readonly Mode[] = [],
): readonly Mode[] | undefined {
  useFaults(player, faults);
  const isOpen = usePlayerState(
    player,
    ({ status }, { given }) =>
      status === 'ready' && !fixesSeed(given) && given.mode === (modes && mode),
  );
  const offered = modes ?? released;
  return isOpen && offered.length > 1 ? offered : undefined;
}

interface ModeChoiceProps {
  readonly frame: Frame;
  readonly modes: readonly string[];
  readonly chosen: string;
}

/** A button for each mode, on the start card. */
export function ModeChoice({ frame, modes, chosen }: ModeChoiceProps): ReactElement {
  const { player, definition, t } = frame;
  return (
    <div data-part="modes" role="group" aria-label={t(`${definition.messagePrefix}mode`)}>
      {modes.map((mode) => (
        <Button
          key={mode}
          frame={frame}
          command={{
            intent: `mode-${mode}`,
            label: t(definition.messagePrefix + mode),
            isOn: mode === chosen,
            run: () => player.choose({ mode }),
          }}
        />
      ))}
    </div>
  );
}
