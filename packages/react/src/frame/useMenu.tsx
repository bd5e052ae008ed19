import type { ReactElement } from 'react';
import type { Command } from '../input/commands';
import type { Frame } from './frame';
import { MENU_ICON } from './icons';
import { ClosingButton, Panel } from './Panel';
import { usePanel } from './usePanel';

interface Menu {
  /** With the menu's button. CSS hides the folded ones, so that other layouts can be measured. */
  readonly tools: readonly Command[];
  readonly panel?: ReactElement;
}

/** In a folded frame, keeps the first tool in the bar and puts every command one step away. */
export function useMenu(
  frame: Frame,
  isFolded: boolean,
  tools: readonly Command[],
  switches: readonly Command[],
): Menu {
  const { player, t } = frame;
  const commands = [...tools, ...switches].filter(({ icon }) => icon);
  const isDisabled = !isFolded || commands.length === 0;
  const { command, request, close } = usePanel({
    intent: 'menu',
    label: t('menu'),
    icon: MENU_ICON,
    isDisabled,
  });
  if (isDisabled) return { tools };

  const open = (): void => {
    // The menu covers the board.
    if (player.game.tickMs) frame.controller.pause();
    command.run();
  };
  return {
    tools: [...tools, { ...command, run: open }],
    panel: request && (
      <Panel frame={frame} title={command.label} onClose={close}>
        <div data-part="menu">
          {commands.map((each) => (
            <ClosingButton key={each.intent} frame={frame} command={each} onClose={close} />
          ))}
        </div>
      </Panel>
    ),
  };
}
