import { useEffect, useRef, type ReactElement, type ReactNode } from 'react';
import { CLOSE_ICON } from '../player/icons';
import { CLOSE } from '../player/keys';
import { Button } from './Button';
import { useConfig, usePlayer } from './context';

const COVERED_PARTS = ['header', 'stage', 'footer', 'notice', 'playback']
  .map((part) => `[data-part=${part}]`)
  .join();

/** The props of `<Panel>`. */
export interface PanelProps {
  readonly title: string;
  readonly children: ReactNode;
  /** Default: closes the panel that a command has opened. */
  onClose?(): void;
}

/** A sheet over the game, for what is one step away. It keeps its keys from the game. */
export function Panel({ title, children, onClose }: PanelProps): ReactElement {
  const player = usePlayer();
  const { t } = useConfig();
  const panel = useRef<HTMLDivElement>(null);
  const close = onClose ?? (() => player.setPanel());

  useEffect(() => {
    const element = panel.current;
    const sheet = element?.closest('[data-part=frame]') ?? element?.parentElement;
    const covered = [...(sheet?.querySelectorAll(COVERED_PARTS) ?? [])];
    // Otherwise Tab would stop at buttons that the panel hides.
    for (const part of covered) part.setAttribute('inert', '');
    if (!element?.matches(':focus-within')) element?.focus({ preventScroll: true });
    return () => {
      for (const part of covered) part.removeAttribute('inert');
      const root = player.element;
      const page = root?.ownerDocument;
      // Focus fell to the body when the panel left the page. In an iframe, it may be outside instead.
      if (page?.hasFocus() && page.activeElement === page.body)
        root?.focus({ preventScroll: true });
    };
  }, [player]);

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
        close();
      }}
    >
      <div data-part="panel-header">
        <div data-part="title">{title}</div>
        <Button name={CLOSE} label={t('close')} icon={CLOSE_ICON} look="icon" run={close} />
      </div>
      <div data-part="panel-body">{children}</div>
    </div>
  );
}
