import type { ReactElement } from 'react';
import { Command } from './Command';
import { usePlayer } from './context';
import { useCommand } from './useCommand';

/** A command's button in a panel: there only while it can run, and it closes the panel first. */
export function PanelCommand({ name }: { readonly name: string }): ReactElement | null {
  const player = usePlayer();
  const { isEnabled } = useCommand(name);
  return isEnabled ? <Command name={name} onClick={() => player.setPanel()} /> : null;
}
