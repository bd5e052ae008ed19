import { useState, type ReactNode } from 'react';
import type { Command } from '../input/intents';
import type { Engine } from '../store/engine-types';
import type { Loader } from './kit';
import { Lazy } from './Lazy';

export const OPTIONS_ICON = 'M4 8h9m4 0h3m-5-3v6M4 16h3m4 0h9M9 13v6';

interface PanelSwitch {
  readonly command: Command;
  /** Among the shell's `sheets`. */
  readonly sheet: ReactNode;
}

/** A command that fetches and opens a panel. Disabling the command closes it. */
export function usePanel<Props extends { host: { engine: Pick<Engine, 'report'> } }>(
  command: Omit<Command, 'run'>,
  load: Loader<NoInfer<Props> & { onClose(): void }>,
  props: Props,
): PanelSwitch {
  const [isOpen, setIsOpen] = useState(false);
  if (isOpen && command.isDisabled) setIsOpen(false);
  const onClose = (): void => setIsOpen(false);
  const onError = (error: unknown): void => {
    onClose();
    props.host.engine.report(error);
  };
  return {
    command: { ...command, run: () => setIsOpen(true) },
    sheet: isOpen && <Lazy load={load} props={{ ...props, onClose }} onError={onError} />,
  };
}
