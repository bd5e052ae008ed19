import { command } from '../../frame/commands';
import type { Feature, Frame } from '../../frame/frame';
import { usePlayerState } from '../../frame/hooks';
import { useModule } from '../../frame/on-demand';
import { useFeature } from '../../frame/useFeature';
import type { Command } from '../../input/commands';
import type { GameTypes } from '../../player/game-types';
import { isInPlay } from '../../player/state';

const HINT_ICON = 'M10 21h4m-5-4v-2a6.5 6.5 0 1 1 6 0v2z';

/** Hint and Solve, unless they are off. Once fetched, hints stay, to keep their plan and worker. */
export function useHelp<T extends GameTypes, Module extends { giveHints: Feature<T> }>(
  frame: Frame<T>,
  load: () => Promise<Module>,
  isOffered: boolean,
): [commands: Command[], module: Module | undefined] {
  const { player } = frame;
  const [help, isDisabled] = usePlayerState(
    player,
    (_, state) => [state.help, !isInPlay(state)] as const,
  );
  const module = useModule(player, load, isOffered && help && 'now', help);
  useFeature(frame, isOffered ? module?.giveHints : undefined);
  const ask = (kind: 'hint' | 'solve'): Command => ({
    ...command(frame, kind, () => player.setHelp({ kind })),
    isDisabled,
  });
  return [isOffered ? [{ ...ask('hint'), icon: HINT_ICON }, ask('solve')] : [], module];
}
