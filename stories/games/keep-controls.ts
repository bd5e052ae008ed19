import type { Decorator } from '@storybook/react-vite';
import type { Args } from 'storybook/internal/csf';
import { useArgs, useEffect, useRef } from 'storybook/preview-api';
import { pack, unpack } from '../site/address';

/** The text that Storybook itself keeps in the address. */
const PLAIN_WORDS = /^[\w -]*$/;

/** The controls that have been changed to something that Storybook would drop at a reload. */
function unkept(args: Args, initialArgs: Args): Args {
  const changed = Object.entries(args).filter(
    ([name, value]) => JSON.stringify(value) !== JSON.stringify(initialArgs[name]),
  );
  return Object.fromEntries(
    changed.filter(([, value]) =>
      typeof value === 'string' ? !PLAIN_WORDS.test(value) : Array.isArray(value),
    ),
  );
}

/** The row of the arg that holds those controls. */
export const PACKED_ROW = {
  packed: { type: 'string', control: false, table: { disable: true } },
} as const;

/** Keeps every control of a story in the address, by packing some of them into one more arg. */
export const keepControls: Decorator = function KeepControls(story, context) {
  const { viewMode, initialArgs, argTypes } = context;
  const [{ packed = '', ...args }, updateArgs] = useArgs();
  const hasOpened = useRef(false);

  useEffect(() => {
    // A docs page has no args in its address.
    if (viewMode !== 'story') return;
    const isOpening = !hasOpened.current;
    hasOpened.current = true;
    const current = pack(unkept(args, initialArgs));
    if (current === packed) return;
    const kept = Object.entries(unpack(packed)).filter(([name]) => Object.hasOwn(argTypes, name));
    updateArgs(isOpening ? Object.fromEntries(kept) : { packed: current || undefined });
  });

  return story({ args });
};
