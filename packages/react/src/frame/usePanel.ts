import { useState } from 'react';
import type { Command } from '../input/commands';

export interface PanelSwitch {
  readonly command: Command;
  /** Set while the panel is wanted: a new object each time that it is asked for. */
  readonly request?: object;
  close(): void;
}

/** A command that opens a panel. Disabling the command closes it. */
export function usePanel(command: Omit<Command, 'run'>): PanelSwitch {
  const [request, setRequest] = useState<object>();
  if (request && command.isDisabled) setRequest(undefined);
  return {
    command: { ...command, run: () => setRequest({}) },
    request,
    close: () => setRequest(undefined),
  };
}
