import type { DocsRenderer } from '@storybook/addon-docs';
import type { ReactRenderer } from '@storybook/react';

/**
 * Storybook mounts a docs page anew when a global changes, and reloads the frame if a story is then
 * still drawing, which empties the controls. The stories follow globals by themselves, so this
 * renderer draws its page once.
 */
export async function docsRenderer(): Promise<DocsRenderer<ReactRenderer>> {
  const { DocsRenderer } = await import('@storybook/addon-docs');
  const { render, unmount } = new DocsRenderer<ReactRenderer>();
  let drawing: Promise<void> | undefined;
  return { render: (...page) => (drawing ??= render(...page)), unmount };
}
