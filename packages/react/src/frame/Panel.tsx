import { useEffect, useRef, type ReactElement, type ReactNode } from 'react';
import type { Command } from '../input/commands';
import { Button } from './Button';
import { closeCommand } from './commands';
import type { Frame } from './frame';

/** A button in a panel, which closes the panel before its command runs. */
export function ClosingButton({
  frame,
  command,
  onClose,
}: Pick<PanelProps, 'frame' | 'onClose'> & { readonly command: Command }): ReactElement | null {
  if (!frame.allows(command.intent)) return null;
  const run = (): void => {
    onClose();
    command.run();
  };
  return <Button frame={frame} command={{ ...command, run }} />;
}

interface PanelProps {
  readonly frame: Frame;
  readonly title: string;
  readonly children: ReactNode;
  onClose(): void;
}

/** A sheet over the whole game, for what is one step away. It keeps its keys from the game. */
export function Panel({ frame, title, children, onClose }: PanelProps): ReactElement {
  const panel = useRef<HTMLDivElement>(null);
  const { controller } = frame;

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
        <Button frame={frame} look="icon" command={closeCommand(frame, onClose)} />
      </div>
      <div data-part="panel-body">{children}</div>
    </div>
  );
}
