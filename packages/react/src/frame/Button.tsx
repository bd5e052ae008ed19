import { useRef, type ReactElement } from 'react';
import { useStore } from 'zustand';
import type { Command } from '../input/commands';
import { intentsFor } from '../input/keyboard';
import { keyboardLayout, keyNamed } from '../input/layout';
import { useMountEffect } from './hooks';
import { Icon } from './icons';
import type { Frame } from './frame';

const KEY_SYMBOLS: Readonly<Record<string, string>> = {
  ArrowUp: '↑',
  ArrowDown: '↓',
  ArrowLeft: '←',
  ArrowRight: '→',
};

/** The first key of an intent that works on this keyboard, as it is printed there. */
export function Key({ frame, intent }: { frame: Frame; intent: string }): ReactElement | null {
  const layout = useStore(keyboardLayout);
  const name = frame.keys[intent]
    ?.map((each) => keyNamed(layout, each))
    .find((key) => intentsFor(frame.keys, key).includes(intent))
    ?.key.replace(/^Digit/, '')
    .replace(' ', 'Space');
  if (!name) return null;
  const isWord = name === 'Space' || name === 'Escape';
  return <kbd aria-hidden>{isWord ? frame.t(`key${name}`) : (KEY_SYMBOLS[name] ?? name)}</kbd>;
}

interface ButtonProps {
  readonly frame: Frame;
  readonly command: Command;
  /** `primary` and `secondary` always show their label; a `tool` where there is room. */
  readonly look?: 'primary' | 'secondary' | 'tool' | 'icon';
}

export function Button({ frame, command, look = 'secondary' }: ButtonProps): ReactElement {
  const { intent, label, icon, isDisabled, isOn } = command;
  const { controller } = frame;
  const button = useRef<HTMLButtonElement>(null);
  useMountEffect(() => {
    const element = button.current;
    // A button that leaves the page must not take focus with it.
    return () => void (element?.matches(':focus') && controller.focus());
  }, [controller]);
  return (
    <button
      ref={button}
      type="button"
      data-part="button"
      data-look={look}
      data-intent={intent}
      title={icon && label}
      aria-label={look === 'icon' ? label : undefined}
      aria-pressed={isOn}
      // A really disabled button would drop focus out of the game.
      aria-disabled={isDisabled || undefined}
      onClick={({ detail, currentTarget }) => {
        // After a click, Space must go back to the game and not press this button again.
        const owner = currentTarget.closest<HTMLElement>('[data-part=panel],.gamelets');
        if (detail > 0) owner?.focus({ preventScroll: true });
        if (!isDisabled) command.run();
      }}
    >
      {icon && <Icon path={icon} />}
      {look !== 'icon' && (
        <>
          <span>{label}</span>
          <Key frame={frame} intent={intent} />
        </>
      )}
    </button>
  );
}
