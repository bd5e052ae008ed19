import { useEffect, useRef, type ReactElement, type ReactNode } from 'react';
import type { Command } from '../input/intents';
import { Button } from './Button';
import { QUIT_ICON } from './icons';
import { translator } from './messages';
import type { Host } from './useHost';

export const PANEL_MESSAGES = { close: 'Close' };

export function closeCommand({ props }: Host, run: () => void): Command {
  const label = translator(PANEL_MESSAGES, props.messages)('close');
  return { intent: 'close', label, icon: QUIT_ICON, run };
}

/** A button in a panel, which closes the panel before its command runs. */
export function ClosingButton({
  host,
  command,
  onClose,
}: Pick<PanelProps, 'host' | 'onClose'> & { readonly command: Command }): ReactElement {
  const run = (): void => {
    onClose();
    command.run();
  };
  return <Button host={host} command={{ ...command, run }} />;
}

interface PanelProps {
  readonly host: Host;
  readonly title: string;
  readonly children: ReactNode;
  onClose(): void;
}

/** A sheet over the whole game, for what is one step away. It keeps its keys from the game. */
export function Panel({ host, title, children, onClose }: PanelProps): ReactElement {
  const panel = useRef<HTMLDivElement>(null);
  const { controller } = host.engine;

  useEffect(() => {
    const element = panel.current;
    const covered = [...(element?.parentElement?.children ?? [])].filter(
      (sibling) => sibling !== element && !sibling.matches('[data-part=announcer]'),
    );
    // Otherwise Tab would stop at buttons that the panel hides.
    for (const sibling of covered) sibling.setAttribute('inert', '');
    if (!element?.matches(':focus-within')) element?.focus({ preventScroll: true });
    return () => {
      for (const sibling of covered) sibling.removeAttribute('inert');
      const root = controller.element;
      // Focus fell to the body when the panel left the page.
      if (root && root.ownerDocument.activeElement === root.ownerDocument.body) {
        root.focus({ preventScroll: true });
      }
    };
  }, [controller]);

  return (
    <div
      ref={panel}
      data-part="panel"
      role="dialog"
      aria-label={title}
      tabIndex={-1}
      onKeyDown={(event) => {
        if (event.key === 'Tab' || event.ctrlKey || event.metaKey || event.altKey) return;
        event.stopPropagation();
        if (event.key !== 'Escape') return;
        event.preventDefault();
        onClose();
      }}
    >
      <div data-part="panel-header">
        <div data-part="title">{title}</div>
        <Button host={host} look="icon" command={closeCommand(host, onClose)} />
      </div>
      <div data-part="panel-body">{children}</div>
    </div>
  );
}
