import type { ReactElement } from 'react';
import { useStore } from 'zustand';
import { intentsFor } from '../input/keyboard';
import { keyboardLayout, keyNamed } from '../input/layout';
import { useConfig } from './context';

const KEY_SYMBOLS: Readonly<Record<string, string>> = {
  ArrowUp: '↑',
  ArrowDown: '↓',
  ArrowLeft: '←',
  ArrowRight: '→',
};

/** The first key of a control or a command that works on this keyboard, as it is printed there. */
export function Key({ of: intent }: { readonly of: string }): ReactElement | null {
  const { keys, t } = useConfig();
  const layout = useStore(keyboardLayout);
  const name = keys[intent]
    ?.map((each) => keyNamed(layout, each))
    .find((key) => intentsFor(keys, key).includes(intent))
    ?.key.replace(/^Digit/, '')
    .replace(' ', 'Space');
  if (!name) return null;
  const isWord = name === 'Space' || name === 'Escape';
  return <kbd aria-hidden>{isWord ? t(`key${name}`) : (KEY_SYMBOLS[name] ?? name)}</kbd>;
}
